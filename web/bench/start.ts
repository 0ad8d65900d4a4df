// What a first visit fetches, and how soon it draws.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Kraj, launch, PATIENCE } from "../tools/browser";
import { compare } from "./comparison";

/** In a new browser, so that nothing is cached. */
async function firstFrame(address: string): Promise<number> {
  const browser = await launch();
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...what) {
      draw.apply(this, what);
      requestAnimationFrame(() => (document.body.dataset.drawn ??= String(performance.now())));
    };
  });
  await page.goto(address);
  const time = await page
    .locator("body[data-drawn]")
    .getAttribute("data-drawn", { timeout: PATIENCE });
  await browser.close();
  return Number(time);
}

/** The files that a move has to wait for, and those together with what the service worker fetches. */
async function fetchedFiles(address: string): Promise<[string[], string[]]> {
  const browser = await launch();
  const page = await browser.newPage();
  const needed: string[] = [];
  page.on("request", (request) => needed.push(request.url()));
  const kraj = await new Kraj(page).open(address);
  await kraj.press("F3", "x");
  await kraj.titled("1 move");
  const kept = await page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    const addresses = active ? [active.scriptURL] : [];
    for (const name of await caches.keys()) {
      const requests = await (await caches.open(name)).keys();
      addresses.push(...requests.map((request) => request.url));
    }
    return addresses;
  });
  await browser.close();
  return [needed, [...needed, ...kept]];
}

function gzipped(addresses: string[]): string {
  const paths = new Set(addresses.map((it) => new URL(it).pathname.replace(/\/$/, "/index.html")));
  let bytes = 0;
  for (const path of paths) bytes += gzipSync(readFileSync(`dist${path}`)).length;
  return `${(bytes / 1e6).toFixed(2)} MB gzipped, in ${paths.size} files`;
}

export async function reportStart(release: string, bare: string): Promise<void> {
  const [needed, all] = await fetchedFiles(release);
  console.log(`Before the first move: ${gzipped(needed)}`);
  console.log(`With all that is then kept for offline use: ${gzipped(all)}`);
  console.log(`First frame, against a bare page: ${await compare(5, firstFrame, release, bare)}`);
}
