// Which keys are Kraj's, and which stay the browser's.

import { element } from "./elements";

const FUNCTION_KEYS = ["F1", "F2", "F3", "F4", "F6", "F9"];
const PLAIN_KEYS = ["Tab", " ", "Backspace", "PageUp", "PageDown", "Home", "End", "/", "'"];
const SHORTCUTS = ["o", "s", "z", "a"];

/**
 * The letter that a key stands for in a shortcut, as `Press::shortcut` finds it. Only a layout
 * with no Latin letters goes by the key's place.
 */
function letterOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]$/.test(key);
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

export function claimKeys(): void {
  const [board, editor] = [element("board"), element("editor")];
  board.addEventListener("keydown", (event) => {
    const isOurs =
      FUNCTION_KEYS.includes(event.key) ||
      event.key.startsWith("Arrow") ||
      (event.key === "F5" && !editor.hidden) ||
      (event.ctrlKey || event.metaKey
        ? SHORTCUTS.includes(letterOf(event))
        : PLAIN_KEYS.includes(event.key));
    if (isOurs) event.preventDefault();
  });
  // With Ctrl, or as a pinch on a touchpad, the wheel would zoom the page.
  board.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && !FUNCTION_KEYS.includes(event.key)) return;
    event.preventDefault();
    board.focus();
    board.dispatchEvent(new KeyboardEvent("keydown", event));
  });
}
