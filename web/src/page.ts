// All that Kraj asks of the page. `src/platform/browser/page.rs` is the other side.

import { followTyping } from "./bevy_egui_fixes";
import { showFailure, uncover } from "./cover";
import type { Placement } from "./editor";
import { element } from "./elements";

export { readClipboard, writeClipboard } from "./clipboard";
export { listen, pickFile } from "./inbox";
export { Program } from "./judge/program";

type Summary = {
  title: string;
  language: string;
  words: string[];
  isBusy: boolean;
  isUnsaved: boolean;
  isTyping: boolean;
};

let isUnsaved = false;
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

export function ready(): void {
  uncover();
  element("board").focus();
}

export function fail(cause: string): void {
  showFailure("stopped", cause);
}

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function describe(json: string): void {
  const summary: Summary = JSON.parse(json);
  document.title = summary.title;
  document.documentElement.lang = summary.language;
  element("spoken").textContent = summary.words.join("\n");
  element("spoken").ariaBusy = String(summary.isBusy);
  isUnsaved = summary.isUnsaved;
  followTyping(summary.isTyping);
}

let place: ((placement: Placement) => void) | undefined;
let latest: Placement | null = null;

/** `null` hides it. The editor is fetched when it is first shown. */
export function placeEditor(json: string): void {
  const placement: Placement | null = JSON.parse(json);
  const editor = element("editor");
  if (!placement && editor.contains(document.activeElement)) element("board").focus();
  editor.hidden = !placement;
  latest = placement;
  if (!placement) return;
  // At once, so that no key is typed between Kraj's text and its arrival.
  if (place) return void place(placement);
  import("./editor").then(
    (loaded) => {
      place = loaded.place;
      if (latest) place(latest);
    },
    (error) => showFailure("download", String(error)),
  );
}

/** With no time to wait it is a message, which a tab in the background gets without delay. */
export function wait(milliseconds: number): Promise<unknown> {
  return new Promise((done) => {
    if (milliseconds > 0) return void setTimeout(done, milliseconds);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });
}

export function publish(fragment: string): string {
  history.replaceState(null, "", fragment);
  return location.href;
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function load(key: string): string | null {
  return localStorage.getItem(key);
}

export function store(key: string, text: string | undefined): void {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}
