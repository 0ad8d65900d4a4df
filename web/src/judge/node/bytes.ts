// Buffers, with a faster way to decode those that are a part of the input.

import { Buffer } from "buffer/";
import { coded } from "./errors";

const plainToString = Buffer.prototype.toString;

// The library decodes byte by byte, which in QuickJS takes seconds on the largest input.
Buffer.prototype.toString = function (this: Buffer, encoding = "utf8", from = 0, to = Infinity) {
  const isInput = this.buffer === __host.bytes && /^(utf-?8|ascii|latin1|binary)$/i.test(encoding);
  if (!isInput) return plainToString.call(this, encoding, from, to);
  return __host.text.slice(this.byteOffset + from, this.byteOffset + Math.min(to, this.length));
};

let position = 0;

/** The next part of the input, which is empty at its end. */
export function take(most = Infinity): Buffer {
  const length = Math.min(most, __host.bytes.byteLength - position);
  position += length;
  return Buffer.from(__host.bytes, position - length, length);
}

export function rewind(): void {
  position = 0;
}

export function textOf(written: unknown): string {
  if (typeof written === "string") return written;
  if (written instanceof Uint8Array)
    return Buffer.from(
      written.buffer as ArrayBuffer,
      written.byteOffset,
      written.length,
    ).toString();
  const words = `Only a string or a buffer can be written. Received type ${typeof written}`;
  throw coded(new TypeError(words), "ERR_INVALID_ARG_TYPE");
}

export { Buffer };
