// Tells Kraj what happens outside its canvas: files, links and typing.

type Kind =
  | "file"
  | "large-file"
  | "unreadable-file"
  | "link"
  | "paste"
  | "edit"
  | "judge"
  | "stored"
  | "way-out"
  | "crashed"
  | "back"
  | "mirror"
  | "wake";
type Listener = (kind: Kind, text: string, bytes: Uint8Array) => void;

let kraj: { listener: Listener; largestFile: number } | undefined;

export function tell(kind: Kind, text = "", bytes = new Uint8Array()): void {
  kraj?.listener(kind, text, bytes);
}

export function listen(listener: Listener, largestFile: number): void {
  kraj = { listener, largestFile };
  const visit = () => {
    if (location.hash.startsWith("#kraj")) tell("link", location.hash);
  };
  addEventListener("hashchange", visit);
  visit();
}

export function pickFile(): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => open(picker.files?.[0]);
  picker.click();
}

async function open(file: File | undefined): Promise<void> {
  if (!file || !kraj) return;
  if (file.size > kraj.largestFile) return tell("large-file", file.name);
  await file.arrayBuffer().then(
    (bytes) => tell("file", file.name, new Uint8Array(bytes)),
    () => tell("unreadable-file", file.name),
  );
}

addEventListener("storage", (event) => {
  if (event.key?.startsWith("kraj/")) tell("stored");
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener(
  "drop",
  (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(file);
  },
  true,
);
