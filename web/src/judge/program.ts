// A user's program, as Kraj's judge sees it. A runtime stops an endless loop itself. One that does not
// answer in time has its worker ended.

import { plainWords } from "../errors";
import { keepFiles } from "../offline";
import type { Build, Ran, Reply, Request, Source } from "./messages";

/** In milliseconds past the time limit. */
const GRACE = 500;

/** A worker that is started when it is first needed, and does one thing at a time. */
class Runtime {
  fetched = 0;
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly name: keyof typeof FILES.workers) {}

  /** Gives nothing if it takes longer than `milliseconds`, or is aborted. */
  ask<T>(request: Request, signal: AbortSignal, milliseconds = 0): Promise<T | undefined> {
    const answer = this.queue.then(() =>
      signal.aborted ? undefined : this.send<T>(request, signal, milliseconds),
    );
    this.queue = answer.catch(() => {});
    return answer;
  }

  private send<T>(
    request: Request,
    signal: AbortSignal,
    milliseconds: number,
  ): Promise<T | undefined> {
    this.worker ??= new Worker(FILES.workers[this.name], { type: "module" });
    const worker = this.worker;
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<T | undefined>((resolve, reject) => {
      const end = (error?: string) => {
        worker.terminate();
        this.worker = undefined;
        if (error === undefined) resolve(undefined);
        else reject(error);
      };
      signal.onabort = () => end();
      worker.onerror = (event) => end(plainWords(event.message ?? FILES.workers[this.name]));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("fetched" in data) this.fetched = Math.max(this.fetched, data.fetched);
        // A page that was busy hears the timer first, though the answer may be waiting behind it.
        else if ("started" in data)
          timer = setTimeout(() => (timer = setTimeout(end, 20)), milliseconds + GRACE);
        else if ("failed" in data) end(data.failed);
        else resolve(data.done as T);
      };
      worker.postMessage(request);
    }).finally(() => {
      clearTimeout(timer);
      signal.onabort = null;
    });
  }
}

const [python, javascript] = [new Runtime("python"), new Runtime("javascript")];
const [clang, wasi] = [new Runtime("clang"), new Runtime("wasi")];

export class Program {
  private readonly source: Source;
  private readonly builder: Runtime;
  private readonly runner: Runtime;
  private module?: WebAssembly.Module;
  private work = new AbortController();

  constructor(language: string, name: string, text: string) {
    const interpreter = { py: python, js: javascript }[language];
    this.source = { name, text };
    this.builder = interpreter ?? clang;
    this.runner = interpreter ?? wasi;
  }

  get fetched(): number {
    return this.builder.fetched;
  }

  async build(): Promise<string> {
    const build = await this.builder.ask<Build>({ build: this.source }, this.work.signal);
    this.module = build?.module;
    if (build && this.builder.name !== "wasi") keepFiles(RUNTIMES[this.builder.name].paths);
    return JSON.stringify({ runtime: build?.runtime, log: build?.log });
  }

  async run(input: string, milliseconds: number, memory: number, output: number): Promise<string> {
    const run = { source: this.source, module: this.module, input, milliseconds, memory, output };
    const ran = await this.runner.ask<Ran>({ run }, this.work.signal, milliseconds);
    const late: Ran = { code: 0, stopped: "time", stdout: "", stderr: "", milliseconds, memory: 0 };
    return JSON.stringify(ran && ran.stopped !== "time" ? ran : late);
  }

  stop(): void {
    this.work.abort();
    this.work = new AbortController();
  }
}
