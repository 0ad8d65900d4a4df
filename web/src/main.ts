// Loads Kraj, or says why it cannot.

import { keepAudioAwake } from "./audio";
import { adapterLimit, keepCanvasWithin } from "./canvas";
import { showFailure, showProgress } from "./cover";
import { plainWords } from "./errors";
import { fetchCounting } from "./fetching";
import { claimKeys } from "./keys";
import { fail, watchForFaults } from "./lifetime";
import { takeNewRelease } from "./offline";
import * as krajPage from "./page";

type Bindings = { default(options: { module_or_path: WebAssembly.Module }): Promise<unknown> };

async function download(): Promise<[Bindings, WebAssembly.Module] | undefined> {
  let fetched = 0;
  const response = fetchCounting(fetch, FILES.module, (bytes) => {
    fetched += bytes;
    showProgress(fetched / FILES.moduleSize);
  });
  const bindings = new URL(FILES.bindings, location.href).href;
  try {
    return await Promise.all([import(bindings), WebAssembly.compileStreaming(response)]);
  } catch (error) {
    showFailure("download", plainWords(error));
    return undefined;
  }
}

async function start(): Promise<void> {
  if (await takeNewRelease()) return location.reload();
  const limit = adapterLimit();
  if (!limit) return showFailure("graphics");
  const downloaded = await download();
  if (!downloaded) return;
  Object.assign(globalThis, { krajPage });
  keepCanvasWithin(limit);
  keepAudioAwake();
  claimKeys();
  watchForFaults();
  await downloaded[0].default({ module_or_path: downloaded[1] });
}

start().catch((error) => fail(String(error)));
