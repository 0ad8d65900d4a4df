// JavaScript, in QuickJS. The browser's own engine is faster, but a program that filled its memory
// would take the page down with it. Each run has an instance of its own.

import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { addressOf, serve } from "./worker";

function describe(context: QuickJSContext, thrown: QuickJSHandle): string {
  const error = context.dump(thrown);
  return error?.name
    ? `${error.name}: ${error.message}\n${error.stack ?? ""}`
    : `Uncaught ${error}\n`;
}

serve(RUNTIMES.javascript.size, async () => {
  const file = (name: string) => fetch(addressOf("javascript", name));
  const wasmModule = await WebAssembly.compileStreaming(file("quickjs.wasm"));
  const node = await (await file("node.js")).text();
  const fresh = async () =>
    (await newQuickJSWASMModuleFromVariant(newVariant(release, { wasmModule }))).newContext();
  // As Node does, so that the top level may return. No line moves.
  const wrapped = (text: string) => `(function () {${text.replace(/^#!.*/, "")}\n})()`;
  return {
    async build({ name, text }) {
      const context = await fresh();
      const { error } = context.evalCode(wrapped(text), name, {
        compileOnly: true,
        type: "global",
      });
      return {
        runtime: "QuickJS, with Node’s ways to read and write",
        log: error && describe(context, error),
      };
    },
    async run({ source, input }, meter) {
      const context = await fresh();
      let code: number | undefined;
      const write = context.newFunction("write", (stream, text) => {
        if (code === undefined) meter.write(context.getNumber(stream), context.getString(text));
      });
      const exit = context.newFunction("exit", (given) => {
        code ??= context.getNumber(given);
      });
      const host = context.newObject();
      context.setProp(host, "write", write);
      context.setProp(host, "exit", exit);
      context.setProp(host, "text", context.newString(input));
      context.setProp(
        host,
        "bytes",
        context.newArrayBuffer(new TextEncoder().encode(input).buffer),
      );
      context.setProp(context.global, "host", host);
      context.runtime.setInterruptHandler(
        () => code !== undefined || meter.isLate() || meter.isStopped,
      );
      meter.watchHeap();
      try {
        const evaluate = (text: string, name: string) =>
          context.evalCode(text, name, { type: "global" });
        let result = evaluate(node, "node");
        if (!result.error) result = evaluate(wrapped(source.text), source.name);
        while (!result.error && code === undefined && !meter.isStopped) {
          context.runtime.executePendingJobs();
          result = evaluate("host.runNextTask()", "node");
        }
        if (result.error && code === undefined) meter.write(2, describe(context, result.error));
      } catch (error) {
        meter.write(2, `${error}\n`);
      }
      return code ?? 1;
    },
  };
});
