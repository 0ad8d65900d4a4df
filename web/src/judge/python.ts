// Python, as Pyodide. One interpreter serves every run, since starting one takes seconds.

import harness from "./harness.py";
import type { Meter } from "./meter";
import { serve } from "./worker";

type Harness = {
  version: string;
  refusal(name: string, text: string): string | undefined;
  run(name: string, text: string): number;
};

serve(SIZES.python, async () => {
  const indexURL = new URL("../runtimes/python/", location.href).href;
  const { loadPyodide }: typeof import("pyodide") = await import(`${indexURL}pyodide.mjs`);
  let current: Meter | undefined;
  const into = (stream: number) => ({
    write(bytes: Uint8Array) {
      current?.write(stream, bytes);
      return bytes.length;
    },
  });
  const start = async () => {
    const pyodide = await loadPyodide({ indexURL, jsglobals: {} });
    pyodide.setStdout(into(1));
    pyodide.setStderr(into(2));
    pyodide.FS.unlink("/dev/stdin");
    pyodide.FS.writeFile("/home/pyodide/kraj_harness.py", harness);
    const python: Harness = pyodide.pyimport("kraj_harness");
    return { pyodide, python };
  };
  let started: Awaited<ReturnType<typeof start>> | undefined = await start();
  return {
    async prepare() {
      started ??= await start();
    },
    build: ({ name, text }) => ({
      runtime: `Python ${started?.python.version} (Pyodide)`,
      log: started?.python.refusal(name, text),
    }),
    run({ source, input }, meter) {
      if (!started) return 1;
      current = meter;
      started.pyodide.FS.writeFile("/dev/stdin", new TextEncoder().encode(input));
      meter.watchHeap();
      try {
        return started.python.run(source.name, source.text);
      } catch (error) {
        // The interpreter does not outlive this, such as a stack that is used up.
        started = undefined;
        meter.write(2, `${error}\n`);
        return 1;
      }
    },
  };
});
