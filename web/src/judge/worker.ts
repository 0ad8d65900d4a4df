// What every worker does: fetch its runtime with progress, and then answer the page.

import { plainWords } from "../errors";
import { fetchCounting } from "../fetching";
import type { Build, Project, Reply, Request, Run } from "./messages";
import { Meter } from "./meter";

export type Runtime = {
  /** This is called before each request, and does not count toward its time. */
  prepare?(): Promise<void>;
  build?(project: Project): Promise<Build> | Build;
  /** Runs the program, and returns its exit code. */
  run?(run: Run, meter: Meter): Promise<number> | number;
};

function reply(message: Reply): void {
  postMessage(message);
}

export function addressOf(language: Language, name = ""): string {
  return new URL(`../${RUNTIMES[language].folder}${name}`, location.href).href;
}

/** Starts the worker. `size` is the number of bytes that `load` fetches. */
export function serve(size: number, load: () => Promise<Runtime>): void {
  const plainFetch = fetch;
  let fetched = 0;
  // The runtimes fetch their own files, and some would only log a failure.
  globalThis.fetch = (address) =>
    fetchCounting(plainFetch, address, (bytes) => {
      fetched += bytes;
      reply({ fetched: Math.min(fetched / size, 0.99) });
    }).catch((error) => {
      reply({ failed: plainWords(error) });
      throw error;
    });
  const loading = load();
  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      const runtime = await loading;
      await runtime.prepare?.();
      if ("build" in data && runtime.build) {
        reply({ fetched: 1 });
        reply({ started: true });
        reply({ done: await runtime.build(data.build) });
      } else if ("run" in data && runtime.run) {
        reply({ started: true });
        const meter = new Meter(data.run);
        reply({ done: meter.finish(await runtime.run(data.run, meter)) });
      }
    } catch (error) {
      reply({ failed: plainWords(error) });
    }
  };
}
