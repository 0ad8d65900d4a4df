import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type * as page from "../src/page";
import { Engine, until } from "../tools/engines";
import { ADDRESS, project } from "./site";

declare const krajPage: typeof page;

/** The middle of a button on the canvas, from the element that stands for it. */
function middleOf(kraj: Engine, name: string): Promise<{ x: number; y: number }> {
  return until(`the button ${name}`, () =>
    kraj.evaluate((name) => {
      const box = document.querySelector(`#mirror [aria-label="${name}"]`)?.getBoundingClientRect();
      return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    }, name),
  );
}

/** Waits until the clipboard holds another link than the known one. */
function newLink(kraj: Engine, known: string): Promise<string> {
  return until("a link on the clipboard", async () => {
    const text = await kraj.clipboard();
    return text !== known && text.startsWith(`${ADDRESS}#kraj=1.`) ? text : undefined;
  });
}

async function playShareAndJudge(kraj: Engine): Promise<void> {
  await kraj.open(ADDRESS);
  await kraj.press("F3");
  await kraj.shows(/0 moves/);
  await kraj.press("F9");
  const byKey = await newLink(kraj, "");
  await kraj.press("x");
  await kraj.shows(/1 move/);
  const share = await middleOf(kraj, "Share");
  await kraj.click(Math.round(share.x), Math.round(share.y));
  await newLink(kraj, byKey);

  const right = readFileSync("../tests/programs/right/snake.py", "utf8");
  await kraj.press("F4");
  await kraj.press("]");
  await until("the editor", () => kraj.evaluate(() => !!document.querySelector(".cm-content")));
  await kraj.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "wrong.py"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    right.replace("half + 1 -", "half -"),
  );
  await kraj.shows(/^WA$.*edge-is-wall/ms);

  const ran = await kraj.evaluate(
    async (endless) => {
      const program = new krajPage.Program(endless);
      await program.build();
      return program.run("", 500, 128 << 20, 1 << 16);
    },
    project("py", "while True: pass"),
  );
  assert.equal(JSON.parse(ran).stopped, "time");
}

for (const name of ["Firefox", "WebKit"] as const) {
  test(`${name} makes a move, shares it, judges a program and stops a loop`, async (context) => {
    const kraj = await Engine.start(name);
    try {
      await playShareAndJudge(kraj).catch(async (error) => {
        // WebKit on x86-64 Linux now and then crashes the page (docs/platforms.md), which then starts again.
        // A key of this test's may be lost by that. No other failure gets a second try.
        if (name !== "WebKit" || !(await kraj.hasRestarted())) throw error;
        context.diagnostic(`The page started again in the first try: ${error}`);
        const again = await Engine.start(name);
        await playShareAndJudge(again).finally(() => again.close());
      });
    } finally {
      await kraj.close();
    }
  });
}
