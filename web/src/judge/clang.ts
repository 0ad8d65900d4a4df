// Compiles C and C++ to WebAssembly, which `wasi.ts` runs.

import allHeaders from "../../../assets/toolchains/stdc++.h";
import cin from "./cin.h";
import gcc from "./gcc.h";
import { IMPORTS } from "./imports";
import tick from "./tick.h";
import { withTicks } from "./ticks";
import { addressOf, serve } from "./worker";

const LINK = `-Wl,-z,stack-size=${128 << 20},--stack-first,--wrap=sbrk,--allow-undefined-file=imports`;
const FLAGS = `-O2 -w -ferror-limit=5 -DONLINE_JUDGE -DBOJ -Iinclude -include tick.h ${LINK} -o program.wasm`;

// GCC takes what these checks would refuse. As on the desktop, C++ builds if either standard builds it.
const C =
  "-xc -std=gnu11 -Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch";
const CPP = [20, 17].map((year) => `-xc++ -std=gnu++${year} -Wno-narrowing -Wno-register`);

/** The flags that put our own headers before a C++ program. */
function prelude(text: string): string {
  const isUnsynced = /^[^/\n]*sync_with_stdio\s*\(\s*(0|false|NULL)/m.test(text);
  const reading = `${isUnsynced ? " -DKRAJ_UNSYNCED" : ""} -include cin.h`;
  return `-include gcc.h${/\bcin\b/.test(text) ? reading : ""}`;
}

serve(RUNTIMES.clang.size, async () => {
  const address = addressOf("clang", "bundle.js");
  const { commands, runLLVM, Exit }: typeof import("@yowasp/clang") = await import(address);
  const quietly = { fetchProgress() {} };
  // With no command, it only fetches its files.
  await runLLVM(undefined, {}, quietly);
  return {
    async build({ name, text }) {
      const isC = /\.c$/i.test(name);
      const files = {
        [name]: text,
        include: { bits: { "stdc++.h": allHeaders }, "cin.h": cin, "gcc.h": gcc, "tick.h": tick },
        imports: IMPORTS.join("\n"),
      };
      const [runtime, decoder] = ["Clang 22 with libc++", new TextDecoder()];
      let firstLog: string | undefined;
      for (const dialect of isC ? [C] : CPP.map((it) => `${it} ${prelude(text)}`)) {
        let log = "";
        const keep = (bytes: Uint8Array | null) => {
          log += bytes ? decoder.decode(bytes, { stream: true }) : "";
        };
        try {
          const words = [...`${dialect} ${FLAGS}`.split(" "), `./${name}`];
          const made = await commands[isC ? "clang" : "clang++"](words, files, {
            ...quietly,
            stdout: keep,
            stderr: keep,
          });
          const program = made?.["program.wasm"] as Uint8Array<ArrayBuffer>;
          return { runtime, module: await withTicks(program) };
        } catch (error) {
          if (!(error instanceof Exit)) throw error;
          firstLog ??= log;
        }
      }
      return { runtime, log: firstLog };
    },
  };
});
