// A workaround for bevy_egui 0.42, whose hidden field brings up a phone's keyboard. It takes the
// focus only at a second tap, passes no Enter on, and does not wake a sleeping window.

import { element } from "./elements";
import { tell } from "./inbox";

/** Only on these does the field pass letters on. */
const isServed = /Android|iPhone|iPad/.test(navigator.userAgent);
let wasTyping = false;

for (const type of isServed ? ["keydown", "input", "compositionend"] : [])
  addEventListener(type, () => wasTyping && requestAnimationFrame(() => tell("wake")));

/** `isTyping`: one of Kraj's text fields has the focus. */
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
