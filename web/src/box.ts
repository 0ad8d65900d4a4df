// A real dialog, for what the browser has refused to do for the canvas: copying, pasting or saving.

import { IS_ANDROID, IS_IOS, IS_KAKAOTALK } from "./device";
import { create, element } from "./elements";
import { tell } from "./inbox";
import { siteAddress } from "./visit";
import { words } from "./words";

const box = element("box") as HTMLDialogElement;
box.onclose = () => element("board").focus();

/**
 * Shows the box. If the box is open already, as it is for the second file of a pair, this adds to
 * it.
 */
export function showInBox(reason: string, ...contents: HTMLElement[]): void {
  if (!box.open) element("box-contents").replaceChildren();
  element("box-contents").prepend(...contents);
  element("box-reason").textContent = reason;
  element("box-close").textContent = words().close;
  element("way-out").textContent = words().wayOut;
  element("way-out-hint").textContent = words().wayOutHint;
  leadOutTo("");
  tell("way-out");
  if (!box.open) box.showModal();
}

export function closeBox(): void {
  box.close();
}

/** The text, with a button whose press is a gesture that any browser trusts. */
export function copyable(text: string): HTMLElement[] {
  const field = create("textarea", { value: text, readOnly: true, rows: 3 });
  const button = create("button", { textContent: words().copy });
  button.onclick = () => {
    field.select();
    // The old `copy` command still works in apps that refuse the clipboard's newer interface.
    button.textContent = document.execCommand("copy") ? words().copied : words().copyByHand;
  };
  return [field, button];
}

export function leadOutTo(fragment: string): void {
  element("way-out").setAttribute("href", inRealBrowser(siteAddress() + fragment));
}

/** An address that an app's browser hands on to the system. */
function inRealBrowser(link: string): string {
  const scheme = location.protocol.slice(0, -1);
  if (IS_KAKAOTALK) return `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
  if (IS_ANDROID) return `intent${link.slice(scheme.length)}#Intent;scheme=${scheme};end`;
  if (IS_IOS) return `x-safari-${link}`;
  return link;
}
