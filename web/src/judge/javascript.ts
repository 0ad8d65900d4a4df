// JavaScript, in QuickJS. The browser's own engine is faster, but a program that filled its memory
// would take the page down with it. Each run has an instance of its own.

import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import type { Project, Unsupported } from "./messages";
import type { Meter } from "./meter";
import { syntaxTree, withRejectionsReported } from "./rejections";
import { addressOf, serve } from "./worker";

const RUNTIME = "QuickJS, with Node’s ways to read and write";

/** The name that our stand-in for Node has in a stack. */
const STAND_IN = "kraj-node";

function isModule({ name }: Project): boolean {
  return name.endsWith(".mjs");
}

let prepared: { text: string; code: string } | undefined;

/** The code that QuickJS gets. Every line stays where it was. */
function codeOf(project: Project): string {
  if (prepared?.text !== project.text) {
    const text = project.text.replace(/^#!.*/, "");
    const tree = syntaxTree(text, isModule(project));
    const code = tree ? withRejectionsReported(text, tree) : text;
    // Node wraps a script like this too, so that its top level may return.
    prepared = {
      text: project.text,
      code: isModule(project) ? code : `(function () {${code}\n})()`,
    };
  }
  return prepared.code;
}

/** The source of one of Node's modules, for `import`. It exports each word that the program has. */
function moduleSource(name: string, program: string): string {
  const quoted = JSON.stringify(name);
  const words = new Set(program.match(/[A-Za-z_$][\w$]*/g));
  words.delete("default");
  const named = [...words].map(
    (word, index) =>
      `const _${index} = __imported(${quoted}, "${word}"); export { _${index} as ${word} };`,
  );
  return [`export default require(${quoted});`, ...named].join("\n");
}

type Thrown = { name?: string; message?: string; stack?: string } | undefined;

function describe(error: Thrown): string {
  if (!error?.name) return `Uncaught ${error}\n`;
  const frames = (error.stack ?? "").split("\n").filter((frame) => !frame.includes(STAND_IN));
  return `${error.name}: ${error.message}\n${frames.join("\n")}`;
}

/**
 * The reason to give no verdict, if the error comes from a limit of QuickJS that Node would not
 * have reached.
 */
function engineLimit(error: Thrown): Unsupported | undefined {
  if (/^(stack overflow|too many arguments)/.test(error?.message ?? "")) return { kind: "depth" };
  if (error?.name === "InternalError") return { kind: "runtime", words: error.message ?? "" };
  return undefined;
}

/** Gives the program what `node/host.d.ts` declares. */
function addHost(
  context: QuickJSContext,
  input: string,
  meter: Meter,
  exit: (code: number) => void,
) {
  const host = context.newObject();
  const functions: Record<string, (first: QuickJSHandle, second: QuickJSHandle) => void> = {
    write: (stream, text) => meter.write(context.getNumber(stream), context.getString(text)),
    exit: (code) => exit(context.getNumber(code)),
    reportUnsupported: (name) => {
      meter.giveUp({ kind: "library", words: context.getString(name) });
      exit(1);
    },
  };
  for (const [name, body] of Object.entries(functions))
    context.setProp(host, name, context.newFunction(name, body));
  context.setProp(host, "text", context.newString(input));
  context.setProp(host, "bytes", context.newArrayBuffer(new TextEncoder().encode(input).buffer));
  context.setProp(context.global, "__host", host);
}

serve(RUNTIMES.javascript.size, async () => {
  const file = (name: string) => fetch(addressOf("javascript", name));
  const wasmModule = await WebAssembly.compileStreaming(file("quickjs.wasm"));
  const node = await (await file("node.js")).text();
  const fresh = async ({ text }: Project) => {
    const engine = await newQuickJSWASMModuleFromVariant(newVariant(release, { wasmModule }));
    const context = engine.newContext();
    context.runtime.setModuleLoader((name) => moduleSource(name, text));
    return context;
  };
  return {
    async build(project) {
      const context = await fresh(project);
      const type = isModule(project) ? "module" : "global";
      const { error } = context.evalCode(codeOf(project), project.name, {
        compileOnly: true,
        type,
      });
      if (!error) return { runtime: RUNTIME };
      const log = describe(context.dump(error));
      // If a second parser accepts the source, the fault is not the program's.
      if (!syntaxTree(project.text, isModule(project))) return { runtime: RUNTIME, log };
      return { runtime: RUNTIME, unsupported: { kind: "runtime", words: log } };
    },
    async run({ project, input }, meter) {
      const context = await fresh(project);
      let code: number | undefined;
      addHost(context, input, meter, (given) => {
        code ??= given;
      });
      const hasEnded = () => code !== undefined || meter.isLate() || meter.isStopped;
      context.runtime.setInterruptHandler(hasEnded);
      meter.watchHeap();
      const evaluate = (text: string) => context.evalCode(text, STAND_IN, { type: "global" });
      try {
        let result = evaluate(node);
        const type = isModule(project) ? "module" : "global";
        if (!result.error) result = context.evalCode(codeOf(project), project.name, { type });
        if (!result.error) {
          context.setProp(context.global, "__main", result.value);
          result = evaluate("__host.watch(__main)");
        }
        while (!result.error && !hasEnded()) {
          context.runtime.executePendingJobs();
          if (!hasEnded()) result = evaluate("__host.runNextTask()");
        }
        if (result.error && !hasEnded()) {
          const error: Thrown = context.dump(result.error);
          meter.giveUp(engineLimit(error));
          meter.write(2, describe(error));
        }
      } catch (error) {
        if (code === undefined) meter.blameRuntime(error);
      }
      return code ?? 1;
    },
  };
});
