// A workaround for bevy_egui 0.42, whose hidden field brings up a phone's keyboard. It takes the
// focus only at a second tap, passes no Enter on, and does not wake a sleeping window.

import { IS_ANDROID, IS_IOS } from "./device";
import { element } from "./elements";
import { tell } from "./inbox";

// The field passes letters on only where the browser names a phone or an iPad, which an iPad does not.
const isServed = IS_ANDROID || IS_IOS;
if (IS_IOS) Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });

let wasTyping = false;

for (const type of isServed ? ["keydown", "input", "compositionend"] : [])
  addEventListener(type, () => {
    if (wasTyping) requestAnimationFrame(() => tell("wake"));
  });

/**
 * Shows or hides the keyboard. `isTyping` is true while one of Kraj's text fields has the focus.
 */
export function followTyping(isTyping: boolean): void {
  const field = document.getElementById("egui_text_agent");
  if (!field || !isServed || isTyping === wasTyping) return;
  wasTyping = isTyping;
  if (!isTyping && document.activeElement === field) element("board").focus();
  field.hidden = !isTyping;
  field.focus();
  field.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    for (const type of ["keydown", "keyup"])
      element("board").dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  };
}
