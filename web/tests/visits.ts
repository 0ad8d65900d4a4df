// WebKit on x86-64 Linux now and then crashes a start (docs/platforms.md). Every visit must still reach the game.

import { test } from "node:test";
import { Engine, until } from "../tools/engines";
import { ADDRESS } from "./site";

const VISITS = 50;

/** In a new browser, which has to compile the module afresh. Gives whether the page had to start again. */
async function visit(): Promise<boolean> {
  const kraj = await Engine.start("WebKit");
  try {
    await kraj.open(ADDRESS);
    // A key is lost if it comes while the page starts again.
    await until("a level", async () => {
      await kraj.press("F3");
      return kraj.evaluate(() => document.title.includes("0 moves"));
    });
    return await kraj.hasRestarted();
  } finally {
    await kraj.close();
  }
}

test(`${VISITS} visits in a row reach the game in WebKit`, async (context) => {
  let restarted = 0;
  for (let count = 0; count < VISITS; count++) {
    if (await visit()) restarted++;
  }
  context.diagnostic(`${restarted} of them crashed, and started again unasked.`);
});
