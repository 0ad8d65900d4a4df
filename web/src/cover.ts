// What stands in front while Kraj loads, and when it cannot go on.

import { element } from "./elements";
import { words } from "./words";

const cover = element("cover");

element("about").textContent = words().about;
element("status").textContent = words().loading;
element("again").onclick = () => location.reload();

export function showProgress(share: number): void {
  element("progress").setAttribute("value", String(share));
}

export function showLoading(): void {
  element("progress").removeAttribute("value");
  cover.hidden = false;
}

export function uncover(): void {
  cover.hidden = true;
}

export function showFailure(kind: "graphics" | "download" | "stopped", cause = ""): void {
  cover.classList.add("failed");
  element("status").textContent = words()[kind];
  element("cause").textContent = cause.slice(0, 600);
  element("progress").hidden = true;
  element("again").textContent = words().retry;
  element("again").hidden = false;
  cover.hidden = false;
}
