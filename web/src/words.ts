// The page's own words. They are needed before Kraj has arrived, or outside its canvas.

import { element } from "./elements";

const ENGLISH = {
  about: element("about").textContent,
  loading: "Loading…",
  retry: "Retry",
  graphics:
    "Kraj needs WebGL2, which this browser has turned off or lacks. Try another browser, or turn on hardware acceleration.",
  download: "Kraj could not be downloaded. Check the connection.",
  stopped:
    "Kraj has stopped, and starting it again did not help. What it had stored is still there.",
  noEditor: "The editor could not be downloaded. Check the connection.",
  noCopying: "This browser did not let Kraj copy. Here is the text.",
  noPasting: "This browser did not let Kraj read the clipboard. Paste here instead.",
  noDownloads: "This app’s browser takes no downloads.",
  holdPicture: "Hold the picture to save it.",
  tooLong: "It is too long to show here.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Hold the text to copy it",
  use: "Use this",
  close: "Close",
  wayOut: "Open in your browser",
  wayOutHint: "Inside a chat app, some things are blocked. They work in your own browser.",
};

const KOREAN: typeof ENGLISH = {
  about:
    "미친 아두이노를 따돌리고, 거대한 격자에서 뱀을 움직이고, 그 안에서 패턴을 찾아보세요. 빠른 풀이의 원리와 내 프로그램이 틀리는 곳도 보여 드립니다.",
  loading: "불러오는 중…",
  retry: "다시 시도",
  graphics:
    "WebGL2가 필요한데 이 브라우저에서는 꺼져 있거나 지원되지 않습니다. 다른 브라우저를 쓰거나 하드웨어 가속을 켜 보세요.",
  download: "Kraj를 내려받지 못했습니다. 연결을 확인하세요.",
  stopped: "Kraj가 멈췄고, 다시 시작해도 나아지지 않았습니다. 저장된 내용은 그대로 있습니다.",
  noEditor: "편집기를 내려받지 못했습니다. 연결을 확인하세요.",
  noCopying: "이 브라우저가 복사를 허용하지 않았습니다. 아래 내용을 쓰세요.",
  noPasting: "이 브라우저가 클립보드 읽기를 허용하지 않았습니다. 여기에 붙여 넣으세요.",
  noDownloads: "이 앱의 브라우저는 파일을 내려받지 못합니다.",
  holdPicture: "그림을 길게 눌러 저장하세요.",
  tooLong: "너무 길어서 여기에 보여 줄 수 없습니다.",
  copy: "복사",
  copied: "복사했습니다",
  copyByHand: "글을 길게 눌러 복사하세요",
  use: "이대로 열기",
  close: "닫기",
  wayOut: "다른 브라우저로 열기",
  wayOutHint: "채팅 앱 안에서는 일부 기능이 막힙니다. 평소 쓰는 브라우저에서는 모두 됩니다.",
};

// Kraj sets the language again once it knows the user's own choice.
document.documentElement.lang = navigator.language.startsWith("ko") ? "ko" : "en";

export function words(): typeof ENGLISH {
  return document.documentElement.lang === "ko" ? KOREAN : ENGLISH;
}
