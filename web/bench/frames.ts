// What a frame costs the page's own thread. Software rendering happens elsewhere, and is not counted.

import { Kraj, launch } from "../tools/browser";
import { compare } from "./comparison";

const FRAMES = 100;

/** The processor's time for one frame of the opening, whose game plays itself. */
async function frameTime(address: string): Promise<number> {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 800, height: 540 } });
  await new Kraj(page).open(address);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? Number.NaN;
  };
  const pass = () =>
    page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, FRAMES);
  // The browser optimises the code that it has seen run.
  await pass();
  const before = await scriptSeconds();
  await pass();
  const seconds = (await scriptSeconds()) - before;
  await browser.close();
  return (1000 * seconds) / FRAMES;
}

export async function reportFrames(release: string, plain: string): Promise<void> {
  console.log(`A frame, against the plain build: ${await compare(3, frameTime, release, plain)}`);
}
