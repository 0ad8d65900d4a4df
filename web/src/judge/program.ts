// A user's program, as Kraj's judge sees it. A runtime stops an endless loop itself. One that does not
// answer in time has its worker ended.

import { plainWords } from "../errors";
import { keepFiles } from "../offline";
import type { Build, Project, Ran, Reply, Request } from "./messages";

/** How many milliseconds past the time limit a worker gets to answer. */
const GRACE = 500;
/** How many milliseconds a build may take, once its runtime is fetched. */
const BUILD_TIME = 120_000;

/** A worker that is started when it is first needed, and does one thing at a time. */
class Runtime {
  fetched = 0;
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly name: keyof typeof FILES.workers) {}

  /**
   * Sends a request. Returns nothing if the answer takes longer than `milliseconds`, or the request
   * is aborted.
   */
  ask<T>(request: Request, signal: AbortSignal, milliseconds: number): Promise<T | undefined> {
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

const BUILDERS: Record<Language, Runtime> = {
  clang: new Runtime("clang"),
  javascript: new Runtime("javascript"),
  python: new Runtime("python"),
};

/** Runs what a compiler has made. An interpreter runs its programs itself. */
const wasi = new Runtime("wasi");

export class Program {
  private readonly project: Project;
  private readonly builder: Runtime;
  private module?: WebAssembly.Module;
  private work = new AbortController();

  constructor(json: string) {
    this.project = JSON.parse(json);
    this.builder = BUILDERS[this.project.runtime];
  }

  get fetched(): number {
    return this.builder.fetched;
  }

  async build(): Promise<string> {
    const build = await this.builder.ask<Build>(
      { build: this.project },
      this.work.signal,
      BUILD_TIME,
    );
    this.module = build?.module;
    if (build) keepFiles(RUNTIMES[this.project.runtime].paths);
    const late: Build = { runtime: "", unsupported: { kind: "build" } };
    return JSON.stringify({ ...(build ?? late), module: undefined });
  }

  async run(
    input: string,
    milliseconds: number,
    memory: number,
    output: number,
    recording?: string,
  ): Promise<string> {
    const { project, module } = this;
    const run = { project, module, input, milliseconds, memory, output, recording };
    const runner = this.module ? wasi : this.builder;
    const ran = await runner.ask<Ran>({ run }, this.work.signal, milliseconds);
    const late: Ran = { code: 0, stopped: "time", stdout: "", stderr: "", milliseconds, memory: 0 };
    return JSON.stringify(ran && ran.stopped !== "time" ? ran : late);
  }

  stop(): void {
    this.work.abort();
    this.work = new AbortController();
  }
}
