// Python, as Pyodide. One interpreter serves every run, since starting one takes seconds.

import asLinux from "../../../assets/toolchains/as_linux.py";
import recordPython from "../../../assets/toolchains/record_python.py";
import recordingScript from "../../../assets/toolchains/recording.py";
import harness from "./harness.py";
import type { Unsupported } from "./messages";
import type { Meter } from "./meter";
import { addressOf, serve } from "./worker";

type Harness = {
  version: string;
  refusal(name: string, text: string): string | undefined;
  run(
    name: string,
    text: string,
    giveUp: (kind: Unsupported["kind"], words: string) => void,
  ): number;
  start_recording(name: string, request: string): void;
  stop_recording(): string;
};

const SIGINT = 2;

/**
 * Python looks for a signal every few microseconds. Reading the clock costs more, so it is read
 * only once in this many looks.
 */
const LOOKS_PER_CLOCK = 1000;

/** Stands in for the shared memory that Pyodide takes its signals from, which needs special headers. */
function alarm(isLate: () => boolean): Int32Array {
  let looks = 0;
  const signal = {
    get 0(): number {
      return ++looks % LOOKS_PER_CLOCK === 0 && isLate() ? SIGINT : 0;
    },
    set 0(_cleared: number) {},
  };
  return signal as unknown as Int32Array;
}

serve(RUNTIMES.python.size, async () => {
  const indexURL = addressOf("python");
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
    pyodide.setInterruptBuffer(alarm(() => current?.isLate() ?? false));
    pyodide.FS.unlink("/dev/stdin");
    pyodide.FS.writeFile("/home/pyodide/as_linux.py", asLinux);
    pyodide.FS.writeFile("/home/pyodide/recording.py", recordingScript);
    pyodide.FS.writeFile("/home/pyodide/record_python.py", recordPython);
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
    run({ project, input, recording }, meter) {
      if (!started) return 1;
      current = meter;
      started.pyodide.FS.writeFile("/dev/stdin", new TextEncoder().encode(input));
      meter.watchHeap();
      try {
        if (recording) started.python.start_recording(project.name, recording);
        const code = started.python.run(project.name, project.text, (kind, words) =>
          meter.giveUp(kind === "library" || kind === "runtime" ? { kind, words } : { kind }),
        );
        if (recording) meter.recording = started.python.stop_recording();
        return code;
      } catch (error) {
        // The interpreter cannot go on after such an error, for example a stack that is used up.
        started = undefined;
        meter.blameRuntime(error);
        return 1;
      } finally {
        current = undefined;
      }
    },
  };
});
