// Loads Kraj, or says why it cannot.

import { keepAudioAwake } from "./audio";
import { showFailure, showProgress } from "./cover";
import { fetchCounting } from "./download";
import { element } from "./elements";
import { claimKeys } from "./keys";
import * as krajPage from "./page";

type Bindings = { default(options: { module_or_path: WebAssembly.Module }): Promise<unknown> };

async function download(): Promise<[Bindings, WebAssembly.Module]> {
  let fetched = 0;
  const response = fetchCounting(fetch, "kraj_bg.wasm", (bytes) => {
    fetched += bytes;
    showProgress(fetched / SIZES.kraj);
  });
  const bindings = new URL("kraj.js", location.href).href;
  return Promise.all([import(bindings), WebAssembly.compileStreaming(response)]);
}

async function start(): Promise<void> {
  if (!document.createElement("canvas").getContext("webgl2")) return showFailure("graphics");
  const downloaded = await download().catch((error) => showFailure("download", String(error)));
  if (!downloaded) return;
  Object.assign(globalThis, { krajPage });
  keepAudioAwake();
  claimKeys();
  element("board").addEventListener("webglcontextlost", () => krajPage.fail("WebGL context lost"));
  // Running out of memory is a trap, which no panic hook sees.
  const onThrown = (thrown: unknown) =>
    thrown instanceof WebAssembly.RuntimeError && krajPage.fail(String(thrown));
  addEventListener("error", (event) => onThrown(event.error));
  addEventListener("unhandledrejection", (event) => onThrown(event.reason));
  await downloaded[0].default({ module_or_path: downloaded[1] });
}

start().catch((error) => showFailure("stopped", String(error)));
