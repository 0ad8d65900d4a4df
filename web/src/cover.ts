// What stands in front while Kraj loads, and when it cannot go on. Kraj's own words have not
// arrived by then, so these are here.

import { element } from "./elements";

const ENGLISH = {
  about: element("about").textContent,
  loading: "Loading…",
  again: "Reload",
  graphics:
    "Kraj needs WebGL2, which this browser has turned off or lacks. Try another browser, or turn on hardware acceleration.",
  download: "Kraj could not be downloaded. Check the connection, and reload.",
  stopped: "Kraj has stopped. Reload to go on: your progress and your program are kept.",
};

const KOREAN: typeof ENGLISH = {
  about:
    "미친 아두이노를 따돌리고, 거대한 격자에서 뱀을 움직이고, 그 안에서 패턴을 찾아보세요. 빠른 풀이의 원리와 내 프로그램이 틀리는 곳도 보여 드립니다.",
  loading: "불러오는 중…",
  again: "새로 고침",
  graphics:
    "WebGL2가 필요한데 이 브라우저에서는 꺼져 있거나 지원되지 않습니다. 다른 브라우저를 쓰거나 하드웨어 가속을 켜 보세요.",
  download: "Kraj를 내려받지 못했습니다. 연결을 확인하고 새로 고치세요.",
  stopped:
    "Kraj가 멈췄습니다. 새로 고치면 이어서 할 수 있습니다. 진행 상황과 프로그램은 남아 있습니다.",
};

const words = navigator.language.startsWith("ko") ? KOREAN : ENGLISH;
const cover = element("cover");

element("about").textContent = words.about;
element("status").textContent = words.loading;
element("again").textContent = words.again;
element("again").onclick = () => location.reload();

export function showProgress(share: number): void {
  element("progress").setAttribute("value", String(share));
}

export function uncover(): void {
  cover.hidden = !cover.classList.contains("failed");
}

/** The first failure stays, since the later ones follow from it. */
export function showFailure(kind: "graphics" | "download" | "stopped", cause = ""): void {
  if (cover.classList.contains("failed")) return;
  cover.classList.add("failed");
  element("status").textContent = words[kind];
  element("cause").textContent = cause.slice(0, 600);
  element("progress").hidden = true;
  element("again").hidden = false;
  cover.hidden = false;
}
