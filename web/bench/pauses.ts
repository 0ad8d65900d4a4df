// The longest pauses of the page, on cases of the judge's largest size.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Kraj, launch } from "../tools/browser";

const LARGEST = [
  ["arduino", "crowd"],
  ["snake", "spiral"],
  ["pattern", "periodic"],
  ["pattern", "spiral"],
  ["pattern", "planted"],
] as const;

export async function reportPauses(address: string, desktopKraj: string): Promise<void> {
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
    const buffer = execFileSync(desktopKraj, words, { maxBuffer: 64 << 20 });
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
}
