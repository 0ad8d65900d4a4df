// The module `fs`, in which the only files are the three standard ones.

import { Buffer, rewind, take, textOf } from "./bytes";
import { reportUnsupported, write } from "./ending";
import { noSuchFile } from "./errors";
import { Input } from "./streams";
import { later } from "./tasks";

type File = number | string;
type Encoding = string | { encoding?: string; fd?: number } | undefined;

// A judge runs a program from the root, so the relative names work there too.
const STANDARD = ["stdin", "stdout", "stderr"].map((name) => new RegExp(`^(\\.?/)?dev/${name}$`));

function numberOf(file: File): number {
  return typeof file === "number" ? file : STANDARD.findIndex((name) => name.test(file));
}

/** Opening the input by its name begins at its start. */
function open(file: File): number {
  if (numberOf(file) < 0) throw noSuchFile(file);
  if (typeof file === "string" && numberOf(file) === 0) rewind();
  return numberOf(file);
}

function nameOf(encoding: Encoding): string | undefined {
  return typeof encoding === "string" ? encoding : encoding?.encoding;
}

function readFileSync(file: File, encoding?: Encoding): Buffer | string {
  open(file);
  return nameOf(encoding) ? take().toString(nameOf(encoding)) : take();
}

function readSync(file: number, into: Uint8Array, offset: unknown = 0, length?: number): number {
  if (file !== 0 || typeof offset !== "number") reportUnsupported("this form of fs.readSync");
  const piece = take(length ?? into.length - offset);
  into.set(piece, offset);
  return piece.length;
}

function writeSync(file: File, written: unknown, offset?: number, length?: number): number {
  if (numberOf(file) <= 0) reportUnsupported("writing to files");
  const isPart = written instanceof Uint8Array && typeof offset === "number";
  const text = textOf(isPart ? written.subarray(offset).subarray(0, length) : written);
  write(numberOf(file), text);
  return Buffer.byteLength(text);
}

const writeFileSync = (file: File, written: unknown) => void writeSync(file, written);

export const promises = {
  readFile: (file: File, encoding?: Encoding) =>
    Promise.resolve().then(() => readFileSync(file, encoding)),
};

export const fs = {
  readFileSync,
  readSync,
  writeSync,
  writeFileSync,
  appendFileSync: writeFileSync,
  promises,
  existsSync: (file: string) => numberOf(file) >= 0,
  openSync: (file: string, flags = "r") =>
    flags === "r" || numberOf(file) > 0 ? open(file) : reportUnsupported("writing to files"),
  closeSync() {},
  fstatSync: () => ({ size: __host.bytes.byteLength }),
  createReadStream(file: File, options?: Encoding): Input {
    const [input, opened] = [
      new Input(),
      typeof options === "object" ? (options.fd ?? file) : file,
    ];
    if (numberOf(opened) < 0) {
      later(() => input.emit("error", noSuchFile(file)));
      return input.destroy();
    }
    open(opened);
    return input.setEncoding(nameOf(options));
  },
  readFile(file: File, ...rest: unknown[]): void {
    const done = rest.pop() as (error: Error | null, contents?: unknown) => void;
    if (numberOf(file) < 0) later(() => done(noSuchFile(file)));
    else later(() => done(null, readFileSync(file, rest[0] as Encoding)));
  },
};
