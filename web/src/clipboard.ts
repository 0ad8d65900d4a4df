// The clipboard and the share sheet. Where the browser refuses them, a box takes their place.

import { closeBox, copyable, showInBox } from "./box";
import { isTouchScreen } from "./device";
import { create } from "./elements";
import { tell } from "./inbox";
import { words } from "./words";

/** For how many milliseconds a paste event counts as recent. */
const PASTE_LIFETIME = 3000;

let pasted: { text: string; at: number } | undefined;

addEventListener("paste", (event) => {
  pasted = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() };
});

/**
 * Returns the text of a recent paste event, as Ctrl+V makes one. Without such an event it asks the
 * browser, which may ask the user for permission.
 */
export async function readClipboard(): Promise<string | undefined> {
  // The key reaches Kraj before its paste event does.
  await new Promise((done) => setTimeout(done, 50));
  const recent = pasted && performance.now() - pasted.at < PASTE_LIFETIME ? pasted.text : undefined;
  pasted = undefined;
  try {
    return recent ?? (await navigator.clipboard.readText());
  } catch {
    askForPaste();
    return undefined;
  }
}

function askForPaste(): void {
  const field = create("textarea", { rows: 5 });
  const button = create("button", { textContent: words().use });
  button.onclick = () => {
    pasted = undefined;
    closeBox();
    tell("paste", field.value);
  };
  showInBox(words().noPasting, field, button);
}

/** Copies a text. Returns true if the text is on the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showInBox(words().noCopying, ...copyable(text));
    return false;
  }
}

/**
 * Passes a link on by a phone's own share sheet, or else by the clipboard. Returns true only if the
 * link is on the clipboard.
 */
export async function share(url: string): Promise<boolean> {
  if (!isTouchScreen() || !navigator.share) return copy(url);
  try {
    await navigator.share({ url });
    return false;
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    return isCancelled ? false : copy(url);
  }
}
