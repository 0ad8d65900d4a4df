// A file goes as a download, or into the box where the browser takes none.

import { copyable, showInBox } from "./box";
import { IS_IN_APP } from "./device";
import { create } from "./elements";
import { words } from "./words";

/** A text of more bytes than this would make a phone's text field stall. */
const LONGEST_SHOWN = 256 << 10;

/** Offers a file. Returns true if the file went as a download. */
export function download(name: string, bytes: Uint8Array<ArrayBuffer>): boolean {
  if (IS_IN_APP) {
    showInBox(words().noDownloads, create("h2", { textContent: name }), ...contents(name, bytes));
    return false;
  }
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

function contents(name: string, bytes: Uint8Array<ArrayBuffer>): HTMLElement[] {
  const format = name.match(/\.(png|gif)$/)?.[1];
  if (format) {
    const [picture, reader] = [create("img", { alt: name }), new FileReader()];
    // An app can save a picture from its data, but not from a blob's address.
    reader.onload = () => picture.setAttribute("src", String(reader.result));
    reader.readAsDataURL(new Blob([bytes], { type: `image/${format}` }));
    return [picture, create("p", { textContent: words().holdPicture })];
  }
  if (bytes.length > LONGEST_SHOWN) return [create("p", { textContent: words().tooLong })];
  return copyable(new TextDecoder().decode(bytes));
}
