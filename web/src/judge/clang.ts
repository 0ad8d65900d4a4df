// Compiles C and C++ to WebAssembly, which `wasi.ts` runs.

import allHeaders from "../../../assets/toolchains/stdc++.h";
import { IMPORTS } from "./imports";
import { serve } from "./worker";

const STACK_BYTES = 32 << 20;

serve(SIZES.clang, async () => {
  const address = new URL("../runtimes/clang/bundle.js", location.href).href;
  const { commands, runLLVM, Exit }: typeof import("@yowasp/clang") = await import(address);
  const quietly = { fetchProgress() {} };
  // With no command, it only fetches its files.
  await runLLVM(undefined, {}, quietly);
  return {
    async build({ name, text }) {
      const isC = /\.c$/i.test(name);
      const files = {
        [name]: text,
        include: { bits: { "stdc++.h": allHeaders } },
        imports: IMPORTS.join("\n"),
      };
      // GCC takes what these would refuse.
      const language = isC
        ? [
            "-xc",
            "-std=gnu11",
            "-Wno-implicit-function-declaration",
            "-Wno-implicit-int",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
          ]
        : ["-xc++", "-std=gnu++20", "-Wno-narrowing", "-Wno-register"];
      const link = `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--wrap=sbrk,--allow-undefined-file=imports`;
      const words = [
        ...language,
        "-O2",
        "-w",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "-Iinclude",
        link,
        "-o",
        "program.wasm",
        `./${name}`,
      ];
      const [runtime, decoder] = ["Clang 22 with libc++", new TextDecoder()];
      let log = "";
      const keep = (bytes: Uint8Array | null) => {
        log += bytes ? decoder.decode(bytes, { stream: true }) : "";
      };
      try {
        const made = await commands[isC ? "clang" : "clang++"](words, files, {
          ...quietly,
          stdout: keep,
          stderr: keep,
        });
        return {
          runtime,
          module: await WebAssembly.compile(made?.["program.wasm"] as Uint8Array<ArrayBuffer>),
        };
      } catch (error) {
        if (error instanceof Exit) return { runtime, log };
        throw error;
      }
    },
  };
});
