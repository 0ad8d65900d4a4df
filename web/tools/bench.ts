// `scripts/web bench`: the site's size, its start beside a bare page, and its longest pauses.
// The argument is a desktop Kraj, which generates the largest cases.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Kraj, launch } from "./browser";
import { serve } from "./server";

const LARGEST = [
  ["arduino", "crowd"],
  ["snake", "spiral"],
  ["pattern", "periodic"],
  ["pattern", "spiral"],
  ["pattern", "planted"],
] as const;

writeFileSync(
  ".built/bare/index.html",
  `<!doctype html><body style="margin: 0; height: 100vh"><canvas id="board"></canvas>
  <script type="module">import start from "./kraj.js"; start();</script>`,
);
const [[site, address], [bare, bareAddress]] = [
  await serve("dist", "/", 0),
  await serve(".built/bare", "/", 0),
];

/** In a new browser, so that nothing is cached. Gives the milliseconds, and the files that it asked for. */
async function firstFrame(address: string): Promise<[number, string[]]> {
  const browser = await launch();
  const [page, files] = [await browser.newPage(), [] as string[]];
  page.on("requestfinished", (request) => files.push(new URL(request.url()).pathname));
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
    .getAttribute("data-drawn", { timeout: 120_000 });
  await browser.close();
  return [Number(time), files];
}

const [times, bareTimes, asked] = [[] as number[], [] as number[], new Set<string>()];
for (let round = 0; round < 5; round++) {
  const [time, files] = await firstFrame(address);
  for (const file of files) asked.add(file === "/" ? "/index.html" : file);
  times.push(time);
  bareTimes.push((await firstFrame(bareAddress))[0]);
}
const median = (all: number[]) => Math.round(all.sort((a, b) => a - b)[all.length >> 1] ?? 0);
const gzipped = [...asked].reduce(
  (sum, file) => sum + gzipSync(readFileSync(`dist${file}`)).length,
  0,
);
console.log(
  `Before the first move: ${(gzipped / 1e6).toFixed(2)} MB gzipped, in ${asked.size} files`,
);
console.log(
  `First frame: ${median(times)} ms against ${median(bareTimes)} ms, ${(median(times) / median(bareTimes)).toFixed(2)}x`,
);

const browser = await launch();
const kraj = await new Kraj(await browser.newPage()).open(address);
await kraj.press("F2", "End");
const pauses = await kraj.page.evaluateHandle(() => {
  const all: number[] = [];
  new PerformanceObserver((tasks) =>
    all.push(...tasks.getEntries().map((it) => it.duration)),
  ).observe({ type: "longtask" });
  return all;
});
const longest = () => pauses.evaluate((all) => Math.round(Math.max(50, ...all.splice(0))));
console.log("The longest task on the page's thread, in ms (50 means at most that):");
for (const [problem, shape] of LARGEST) {
  const words = ["gen", problem, "--size", "max", "--shape", shape];
  const buffer = execFileSync(process.argv[2] ?? "kraj", words, { maxBuffer: 64 << 20 });
  writeFileSync(`.built/${shape}-${problem}.in`, buffer);
  const picker = kraj.page.waitForEvent("filechooser");
  await kraj.press("Control+o");
  await longest();
  await (await picker).setFiles(`.built/${shape}-${problem}.in`);
  await kraj.titled(`${shape}-${problem}.in`);
  for (let wait = 0; wait < 8; wait++) await kraj.frames();
  const loading = await longest();
  await kraj.press("End", "ArrowLeft", "Home", "End", "PageUp", "PageUp", "f");
  console.log(
    `  ${problem} ${shape}: loading and playing ${loading}, seeking and zooming ${await longest()}`,
  );
}
await browser.close();
site.close();
bare.close();
