// The place that Kraj leaves for the editor, which is fetched when it is first shown.

import type * as editorModule from "./editor";
import { create, element } from "./elements";
import { tell } from "./inbox";
import { words } from "./words";

type Placement = {
  box: [left: number, top: number, width: number, height: number];
} & editorModule.Contents;

const slot = element("editor");
let editor: editorModule.Editor | undefined;
let latest: Placement | null = null;
let attempts = 0;

/** Places the editor. The JSON `null` hides it. */
export function placeEditor(json: string): void {
  latest = JSON.parse(json);
  if (!latest && slot.contains(document.activeElement)) element("board").focus();
  slot.hidden = !latest;
  if (!latest) return;
  const [left, top, width, height] = latest.box.map((length) => `${length}px`);
  Object.assign(slot.style, { left, top, width, height });
  // The editor gets the text at once, so that no key can be typed while the text is on its way.
  if (editor) editor.show(latest);
  else if (attempts === 0) fetchEditor();
}

async function fetchEditor(): Promise<void> {
  // A browser remembers that an import has failed, so each attempt has an address of its own.
  const address = new URL(FILES.editor + (attempts ? `?attempt=${attempts}` : ""), location.href);
  attempts++;
  slot.replaceChildren();
  const fetched: typeof editorModule | undefined = await import(address.href).catch(
    () => undefined,
  );
  if (!fetched) {
    const notice = create("div", { className: "notice", role: "alert" });
    const retry = create("button", { textContent: words().retry, onclick: fetchEditor });
    notice.append(create("p", { textContent: words().noEditor }), retry);
    slot.append(notice);
    return;
  }
  editor = new fetched.Editor(slot, {
    edit: (text) => tell("edit", text),
    judge: () => tell("judge"),
  });
  if (latest) editor.show(latest);
}
