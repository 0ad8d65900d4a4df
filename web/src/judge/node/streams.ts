// Standard input, output and error as streams.

import { EventEmitter } from "events/";
import { type Buffer, take, textOf } from "./bytes";
import { withTheRestLacking, write } from "./ending";
import { later } from "./tasks";

/** Node reads a file in pieces of this many bytes. */
const CHUNK = 64 << 10;

type Chunk = Buffer | string;
type Listener = Parameters<EventEmitter["on"]>[1];

export class Input extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  #held = take(0);
  #encoding?: string;
  #isFlowing = false;
  #isPaused = false;
  #isReading = false;
  #isOver = false;

  override on(event: string, listener: Listener): this {
    super.on(event, listener);
    if (event === "data" && !this.#isPaused) this.resume();
    if (event === "readable") this.#readSoon();
    return this;
  }

  override addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  setEncoding(encoding?: string): this {
    this.#encoding = encoding;
    return this;
  }

  resume(): this {
    [this.#isFlowing, this.#isPaused] = [true, false];
    this.#readSoon();
    return this;
  }

  pause(): this {
    [this.#isFlowing, this.#isPaused] = [false, true];
    return this;
  }

  isPaused(): boolean {
    return this.#isPaused;
  }

  destroy(): this {
    if (!this.#isOver) later(() => this.emit("close"));
    this.#isOver = true;
    return this;
  }

  read(size = this.#held.length): Chunk | null {
    const piece = this.#held.slice(0, size);
    this.#held = this.#held.slice(size);
    if (this.#held.length === 0) this.#readSoon();
    return piece.length === 0 ? null : this.#decoded(piece);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Chunk> {
    for (let piece = take(CHUNK); piece.length > 0; piece = take(CHUNK)) yield this.#decoded(piece);
  }

  #decoded(piece: Buffer): Chunk {
    return this.#encoding ? piece.toString(this.#encoding) : piece;
  }

  #readSoon(): void {
    if (this.#isReading || this.#isOver) return;
    this.#isReading = true;
    later(() => {
      this.#isReading = false;
      this.#readNow();
    });
  }

  #readNow(): void {
    const isPulled = this.listenerCount("readable") > 0;
    if (this.#isOver || !(isPulled || this.#isFlowing)) return;
    if (this.#held.length === 0) this.#held = take(CHUNK);
    this.#isOver = this.#held.length === 0;
    if (isPulled) this.emit("readable");
    else if (!this.#isOver) this.emit("data", this.read());
    if (this.#isOver) {
      later(() => this.emit("end"));
      later(() => this.emit("close"));
    }
  }
}

export class Output extends EventEmitter {
  readonly isTTY = undefined;

  constructor(readonly fd: number) {
    super();
  }

  /** The last argument may be a callback. */
  write(written: unknown, ...rest: unknown[]): boolean {
    write(this.fd, textOf(written));
    const done = rest.at(-1);
    if (typeof done === "function") later(() => done());
    return true;
  }

  end(written: unknown = "", ...rest: unknown[]): this {
    if (typeof written === "function") this.write("", written);
    else this.write(written, ...rest);
    return this;
  }
}

withTheRestLacking("stdin", Input.prototype);
withTheRestLacking("stdout", Output.prototype);
