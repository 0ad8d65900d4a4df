// All that Kraj asks of the page. `src/platform/browser/page.rs` is the other side.

import { followOverlays } from "./back";
import { followTyping } from "./bevy_egui_fixes";
import { element } from "./elements";
import { askBeforeLeaving } from "./lifetime";

export { leadOutTo } from "./box";
export { canvasSize, stretch } from "./canvas";
export { copy, readClipboard, share } from "./clipboard";
export { isApple, isTouchScreen, wantsLessMotion } from "./device";
export { placeEditor } from "./editor_slot";
export { listen, pickFile } from "./inbox";
export { Program } from "./judge/program";
export { fail, ready } from "./lifetime";
export { mirror } from "./mirror";
export { download } from "./saving";
export { load, store, storedKeys } from "./storage";
export { forgetLink, loadTab, siteAddress, storeTab } from "./visit";

type Summary = {
  title: string;
  language: string;
  words: string[];
  isBusy: boolean;
  isUnsaved: boolean;
  isTyping: boolean;
  overlays: number;
};

export function describe(json: string): void {
  const summary: Summary = JSON.parse(json);
  document.title = summary.title;
  document.documentElement.lang = summary.language;
  // Writing the same words again would make a screen reader say them again.
  const words = summary.words.join("\n");
  if (element("spoken").textContent !== words) element("spoken").textContent = words;
  element("spoken").ariaBusy = String(summary.isBusy);
  askBeforeLeaving(summary.isUnsaved);
  followTyping(summary.isTyping);
  followOverlays(summary.overlays);
}

/**
 * Waits. A wait of no time is a message and not a timer, because a tab in the background gets a
 * message without delay.
 */
export function wait(milliseconds: number): Promise<unknown> {
  return new Promise((done) => {
    if (milliseconds > 0) return void setTimeout(done, milliseconds);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });
}
