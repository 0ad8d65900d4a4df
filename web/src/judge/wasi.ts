// Runs a compiled program, in a new instance each time.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { CHECKS, LINE, THROWING } from "./imports";
import { PAGE_BYTES } from "./meter";
import { serve } from "./worker";

/** What a shell reports for a program that aborts. */
const ABORTED = 134;

/** What `system` gives on Linux for a command that it does not know, such as `pause`. */
const NO_SUCH_COMMAND = 127 << 8;

type Exports = { memory: WebAssembly.Memory; _start(): unknown; [LINE]?: WebAssembly.Global };

/** How many calls and rounds of a loop go by between two looks at the clock. */
const STEPS_PER_TICK = 1 << 14;

/** The linker puts a trap in place of a function that it could not call, as the judge's could. */
function isFromLinker(trap: Error): boolean {
  return /undefined_weak|signature_mismatch|bitcast_invalid/.test(trap.stack ?? "");
}

serve(0, async () => ({
  async run({ project, module, input }, meter) {
    if (!module) return 1;
    const stdin = new File(new TextEncoder().encode(input), { readonly: true });
    let hasThrown = false;
    const into = (stream: number) =>
      new ConsoleStdout((bytes) => {
        // The library prints this message where it would have thrown.
        hasThrown ||= stream === 2 && new TextDecoder().decode(bytes).includes("-fno-exceptions");
        meter.write(stream, bytes);
      });
    const devices = new PreopenDirectory("/dev", new Map([["stdin", stdin]]));
    const files = [new OpenFile(stdin), into(1), into(2), devices];
    const wasi = new WASI(["program"], [], files, { debug: false });
    let taken = 0;
    const sbrk = (bytes: number) => {
      taken += bytes >>> 0;
      meter.hold(taken);
      return exports.memory.grow((bytes >>> 0) / PAGE_BYTES) * PAGE_BYTES;
    };
    const raise = () => {
      hasThrown = true;
      throw new Error("exception");
    };
    const tick = () => {
      if (meter.isLate()) throw new RangeError("past the time limit");
      return STEPS_PER_TICK;
    };
    /** Only a checked build knows the line. */
    const place = () => {
      const address = exports[LINE]?.value;
      if (address === undefined) return undefined;
      return `${project.name}:${new DataView(exports.memory.buffer).getInt32(address, true)}`;
    };
    const reported = new Set<string>();
    const reporter = (words: string) => () => {
      if (!reported.has(words)) meter.write(2, `${place()}: runtime error: ${words}\n`);
      reported.add(words);
    };
    const env = {
      ...Object.fromEntries(THROWING.map((name) => [name, raise])),
      ...Object.fromEntries(Object.entries(CHECKS).map(([name, words]) => [name, reporter(words)])),
      system: () => NO_SUCH_COMMAND,
      __wrap_sbrk: sbrk,
      tick,
    };
    const instance = await WebAssembly.instantiate(module, {
      env,
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    const exports = instance.exports as Exports;
    try {
      return wasi.start({ exports });
    } catch (error) {
      // A trap is the program's own doing: an abort, a division by zero or a wild address.
      if (hasThrown) meter.giveUp({ kind: "exception" });
      else if (!(error instanceof WebAssembly.RuntimeError) || isFromLinker(error))
        meter.blameRuntime(error);
      meter.write(2, hasThrown ? "\nterminate called after throwing an exception\n" : `${error}\n`);
      if (place()) meter.write(2, `    at ${place()}\n`);
      return ABORTED;
    }
  },
}));
