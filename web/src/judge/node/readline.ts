// The module `readline`, and its twin with promises.

import { EventEmitter } from "events/";
import { withTheRestLacking } from "./ending";
import type { Input, Output } from "./streams";

type Answer = (line: string) => void;

class Interface extends EventEmitter {
  #unfinished = "";
  #prompt = "> ";
  #asking?: Answer;
  closed = false;

  constructor(
    readonly input: Input,
    readonly output?: Output,
  ) {
    super();
    input.on("data", (chunk: object) => this.#split(String(chunk)));
    input.on("end", () => {
      if (this.#unfinished) this.emit("line", this.#unfinished);
      this.close();
    });
    input.resume();
  }

  /** Asks a question. With no callback, this returns a promise. */
  question(prompt: string, ...rest: unknown[]): Promise<string> | undefined {
    const answer = rest.at(-1);
    if (typeof answer !== "function") return new Promise((done) => this.question(prompt, done));
    this.output?.write(prompt);
    this.#asking = answer as Answer;
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.output?.write(this.#prompt);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const waiting: string[] = [];
    let wake = () => {};
    this.on("close", () => wake()).on("line", (line: string) => {
      waiting.push(line);
      wake();
    });
    const isClosed = () => this.closed;
    return (async function* () {
      while (waiting.length > 0 || !isClosed()) {
        for (const line of waiting.splice(0)) yield line;
        if (waiting.length > 0 || isClosed()) continue;
        await new Promise<void>((done) => {
          wake = done;
        });
      }
    })();
  }

  /** As in Node, a chunk's lines all come at once, even after a pause or a close. */
  #split(chunk: string): void {
    const lines = (this.#unfinished + chunk).split("\n");
    this.#unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const asking = this.#asking;
      this.#asking = undefined;
      if (asking) asking(line);
      else this.emit("line", line);
    }
  }
}

withTheRestLacking("readline.Interface", Interface.prototype);

function createInterface(first: Input | { input: Input; output?: Output }, output?: Output) {
  return "input" in first ? new Interface(first.input, first.output) : new Interface(first, output);
}

export const readline = { createInterface };
