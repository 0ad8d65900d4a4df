// Real, labelled elements for a screen reader, which lie unseen over the canvas's texts and controls.
// `src/window/browser/mirror.rs` is the other side.

import { create, element } from "./elements";
import { tell } from "./inbox";

type Mirrored = {
  id: string;
  /** The name of one of AccessKit's roles. */
  role: string;
  name: string;
  text: string | null;
  range: [value: number, least: number, most: number] | null;
  isOn: boolean;
  isEnabled: boolean;
  hasFocus: boolean;
  box: [left: number, top: number, width: number, height: number];
};

type Deed = "press" | "focus" | { number: number } | { text: string };

/** A focused element keeps these keys. Any other key is one of Kraj's. */
const OWN_KEYS = ["Tab", "Enter", " ", "Shift", "Control", "Alt", "Meta"];

const [container, board] = [element("mirror"), element("board")];

// The canvas keeps the browser's focus, and may only point at an element that it owns.
Object.assign(board, { role: "group", ariaLabel: "Kraj" }).setAttribute("aria-owns", "mirror");

/** The description that each element was last given, as JSON. */
const written = new WeakMap<HTMLElement, string>();

function report(id: string, deed: Deed): void {
  tell("mirror", JSON.stringify({ id, deed }));
}

function field(id: string, made: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
  const isNumber = made.type === "range" || made.type === "number";
  made.oninput = () => report(id, isNumber ? { number: Number(made.value) } : { text: made.value });
  if (!isNumber) made.onfocus = () => report(id, "focus");
  return made;
}

function make({ id, role }: Mirrored): HTMLElement {
  switch (role) {
    case "Label":
      return create("p", {});
    case "Image":
    case "ProgressIndicator":
      return create("div", { role: "img" });
    case "TextInput":
      return field(id, create("input", {}));
    case "MultilineTextInput":
      return field(id, create("textarea", {}));
    case "Slider":
      return field(id, create("input", { type: "range" }));
    case "SpinButton":
      return field(id, create("input", { type: "number" }));
  }
  const button = create("button", { onclick: () => report(id, "press") });
  if (role === "CheckBox") button.role = "checkbox";
  if (role === "ComboBox") button.ariaHasPopup = "true";
  return button;
}

function update(shown: HTMLElement, item: Mirrored): void {
  const [left, top, width, height] = item.box.map((length) => `${length}px`);
  Object.assign(shown.style, { left, top, width, height });
  if (shown instanceof HTMLParagraphElement) {
    shown.textContent = item.name;
    return;
  }
  const isPicker = item.role === "ComboBox";
  shown.ariaLabel = isPicker ? `${item.name}: ${item.text}` : item.name;
  // An element that is really disabled would drop the focus.
  shown.ariaDisabled = item.isEnabled ? null : "true";
  if (item.role === "CheckBox") shown.ariaChecked = String(item.isOn);
  else shown.ariaCurrent = item.isOn ? "true" : null;
  if (shown instanceof HTMLInputElement && item.range) {
    const [value, min, max] = item.range.map(String);
    Object.assign(shown, { min, max, value });
  } else if (item.role.endsWith("TextInput") && shown !== document.activeElement) {
    Object.assign(shown, { value: item.text ?? "" });
  }
}

/** An element stays as long as its control does, so that a screen reader keeps its place. */
export function mirror(json: string): void {
  const all: Mirrored[] = JSON.parse(json);
  const items = all.filter((item) => item.name !== "");
  const wanted = new Map(items.map((item) => [item.id, item.role]));
  const hadFocus = container.contains(document.activeElement);
  for (const old of container.querySelectorAll<HTMLElement>(":scope > *"))
    if (wanted.get(old.id) !== old.dataset.kind) old.remove();

  let next = container.firstElementChild;
  for (const item of items) {
    const shown = document.getElementById(item.id) ?? Object.assign(make(item), { id: item.id });
    if (shown === next) next = shown.nextElementSibling;
    else container.insertBefore(shown, next);
    const description = JSON.stringify(item);
    if (written.get(shown) === description) continue;
    written.set(shown, description);
    shown.dataset.kind = item.role;
    update(shown, item);
  }

  // On the canvas, Tab moves egui's own focus. This tells a screen reader where that is.
  const focused = items.find((item) => item.hasFocus);
  if (focused) board.setAttribute("aria-activedescendant", focused.id);
  else board.removeAttribute("aria-activedescendant");
  if (hadFocus && !container.contains(document.activeElement)) board.focus();
}

container.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isButton = target instanceof HTMLButtonElement;
  const endsLine = target instanceof HTMLInputElement && key === "Enter";
  const isKrajs = isButton ? !OWN_KEYS.includes(key) : key === "Escape" || endsLine;
  if (!isKrajs) return;
  board.focus();
  if (!board.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
});
