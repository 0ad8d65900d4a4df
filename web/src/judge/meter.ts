// Holds one run to its limits on time, output and memory.

import type { Ran, Run, Unsupported } from "./messages";

export const PAGE_BYTES = 1 << 16;

/** How many letters are kept of standard error's start, and of its end. */
const STDERR_KEPT = 6 << 10;

export class Meter {
  /** The JSON that a recorded run has left. */
  recording?: string;
  private stopped: Ran["stopped"];
  private unsupported?: Unsupported;
  private stdout = "";
  private stderr = "";
  private memory = 0;
  private readonly began = performance.now();
  private readonly decoder = new TextDecoder();

  constructor(private readonly limits: Run) {}

  get isStopped(): boolean {
    return this.stopped !== undefined;
  }

  /**
   * A runtime asks this now and then as the program runs. WebKit cannot end a worker that stays
   * inside WebAssembly, so the call is also the page's chance to do that.
   */
  isLate(): boolean {
    if (performance.now() - this.began > this.limits.milliseconds) this.stopped ??= "time";
    return this.stopped === "time";
  }

  /** Takes the program's output. Throws once the output is past its limit. */
  write(stream: number, written: Uint8Array | string): void {
    const text =
      typeof written === "string" ? written : this.decoder.decode(written, { stream: true });
    if (stream === 1) {
      if (this.stdout.length + text.length > this.limits.output) this.stop("output");
      this.stdout += text;
    } else {
      this.stderr += text;
      if (this.stderr.length <= 4 * STDERR_KEPT) return;
      this.stderr = `${this.stderr.slice(0, STDERR_KEPT)}\n…\n${this.stderr.slice(-STDERR_KEPT)}`;
    }
  }

  /** The program asks to have this many bytes in all. Throws if that is past its limit. */
  hold(bytes: number): void {
    this.memory = Math.max(this.memory, bytes);
    if (bytes > this.limits.memory) this.stop("memory");
  }

  /** Ends the run with no verdict, if there is a reason. */
  giveUp(reason: Unsupported | undefined): void {
    this.unsupported ??= reason;
  }

  /**
   * Gives no verdict for an error that was thrown through the runtime, and is not known to be the
   * program's.
   */
  blameRuntime(error: unknown): void {
    // Firefox has an error of its own for a stack that is used up.
    const isDeep = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
    this.giveUp(isDeep ? { kind: "depth" } : { kind: "runtime", words: String(error) });
  }

  /** Meters an interpreter, whose allocator grows its memory from JavaScript. */
  watchHeap(): void {
    watcher = this;
  }

  finish(code: number): Ran {
    watcher = undefined;
    const { stopped, unsupported, stdout, stderr, memory, recording } = this;
    const milliseconds = performance.now() - this.began;
    return { code, stopped, unsupported, stdout, stderr, memory, milliseconds, recording };
  }

  private stop(limit: "memory" | "output"): never {
    this.stopped ??= limit;
    // Pyodide logs an error that has no code.
    throw Object.assign(new RangeError(`past the ${limit} limit`), { code: "EFBIG" });
  }
}

let watcher: Meter | undefined;
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages: number) {
  watcher?.hold(this.buffer.byteLength + pages * PAGE_BYTES);
  return grow.call(this, pages);
};
