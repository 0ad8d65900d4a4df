// Compiles C and C++ to WebAssembly, which `wasi.ts` runs.

import type { OutputStream, Tree } from "@yowasp/clang";
import cin from "./cin.h";
import gets from "./gets.h";
import { IMPORTS, LINE } from "./imports";
import { withLineMarks } from "./line_marks";
import type { Project } from "./messages";
import sizes from "./sizes.h";
import { startUpFor } from "./start_up";
import tick from "./tick.h";
import { withTicks } from "./ticks";
import { addressOf, serve } from "./worker";

const OWN_FILES = {
  "cin.h": cin,
  "gets.c": gets,
  "sizes.h": sizes,
  "tick.h": tick,
  imports: IMPORTS.join("\n"),
};

const COMPILE = `-w -ferror-limit=5 -include tick.h -include sizes.h
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`;

// The linker warns of a call with the wrong types. Such a call would trap here, but works on the
// judge.
const LINK = `-w -o program.wasm -lc-printscan-long-double
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
  -Wl,-z,stack-size=${128 << 20},--stack-first,--wrap=sbrk,--allow-undefined-file=imports,--fatal-warnings`;

const CHECKS = "signed-integer-overflow,array-bounds";
const CHECK = `-O0 -gline-tables-only -Xclang -fsanitize=${CHECKS} -Xclang -fsanitize-recover=${CHECKS}
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG
  -S -emit-llvm -Xclang -disable-llvm-passes -o -`;

/** The flags that put a faster `cin` before a C++ program that uses it. */
function fastReading({ name, text }: Project): string {
  if (name.endsWith(".c") || !/\bcin\b/.test(text)) return "";
  const isUnsynced = /^[^/\n]*sync_with_stdio\s*\(\s*(0|false|NULL)/m.test(text);
  return `${isUnsynced ? "-DKRAJ_UNSYNCED" : ""} -include cin.h`;
}

function asFolders(files: Record<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? path] = text;
  }
  return root;
}

/** The compiler has refused a source, with these words. */
class Refusal extends Error {}

/** The linker holds an object file several times over, in a memory of 4 GB. */
const LARGEST_OBJECT = 300 << 20;
class TooLarge extends Error {}

serve(RUNTIMES.clang.size, async () => {
  const address = addressOf("clang", "bundle.js");
  const { commands, runLLVM, Exit }: typeof import("@yowasp/clang") = await import(address);
  const quietly = { fetchProgress() {} };
  // With no command, the compiler only fetches its files.
  await runLLVM(undefined, {}, quietly);

  /** Runs a command of the compiler. Returns all the files that exist afterwards. */
  async function run(command: string, files: Tree, stdout?: OutputStream): Promise<Tree> {
    const [tool, ...words] = command.trim().split(/\s+/);
    const decoder = new TextDecoder();
    let log = "";
    const keep = (bytes: Uint8Array | null) => {
      log += bytes ? decoder.decode(bytes, { stream: true }) : "";
    };
    try {
      const options = { ...quietly, stdout: stdout ?? keep, stderr: keep };
      return (await commands[tool as "clang" | "clang++"](words, files, options)) ?? {};
    } catch (error) {
      throw error instanceof Exit ? new Refusal(log) : error;
    }
  }

  /** An object file holds every zero of the program's arrays, so it is taken piece by piece. */
  async function objectOf(command: string, files: Tree): Promise<Uint8Array> {
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    await run(`${command} -c -o -`, files, (bytes) => {
      size += bytes?.length ?? 0;
      if (size > LARGEST_OBJECT) throw new TooLarge();
      if (bytes) pieces.push(bytes.slice());
    });
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
  }

  async function compile(project: Project, build: string): Promise<Uint8Array<ArrayBuffer>> {
    const { name, text } = project;
    let files = asFolders({ ...project.files, ...OWN_FILES, [name]: text });
    const [tool] = build.split(" ");
    const compiling = `${build} ${COMPILE} ${fastReading(project)}`;
    let linking = LINK;
    if (/\bgets\b/.test(text)) {
      files = await run("clang -c gets.c -o gets.o", files);
      linking += " gets.o";
    }
    const startUp = startUpFor(text);
    if (startUp) {
      files = await run("clang -w -c start.c -o start.o", { ...files, "start.c": startUp });
      linking += " start.o";
    }
    if (project.isChecked) {
      // A file would be copied whole at each small write, which takes minutes.
      const decoder = new TextDecoder();
      let assembly = "";
      await run(`${compiling} ${CHECK}`, files, (bytes) => {
        if (bytes) assembly += decoder.decode(bytes, { stream: true });
      });
      files["marked.ll"] = withLineMarks(assembly, name);
      linking += ` -Wl,--export=${LINE}`;
    }
    files["program.o"] = await objectOf(
      project.isChecked ? `${tool} -w marked.ll` : compiling,
      files,
    );
    files = await run(`${tool} program.o ${linking}`, files);
    return files["program.wasm"] as Uint8Array<ArrayBuffer>;
  }

  return {
    async build(project) {
      const runtime = "Clang 22 with libc++";
      let log: string | undefined;
      for (const build of project.builds) {
        try {
          return { runtime, module: await withTicks(await compile(project, build)) };
        } catch (error) {
          if (error instanceof TooLarge) return { runtime, unsupported: { kind: "build" } };
          if (!(error instanceof Refusal)) throw error;
          log ??= error.message;
        }
      }
      return { runtime, log };
    },
  };
});
