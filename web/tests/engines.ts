import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type * as page from "../src/page";
import { Engine, until } from "../tools/engines";
import { ADDRESS, project } from "./site";

declare const krajPage: typeof page;

async function playShareAndJudge(name: "Firefox" | "WebKit"): Promise<void> {
  const kraj = await Engine.start(name);
  try {
    await kraj.open(ADDRESS);
    await kraj.press("F3");
    await kraj.press("x");
    await kraj.shows(/1 move/);
    await kraj.press("F9");
    await kraj.shows(/The link is copied/);
    const link = await kraj.clipboard();
    assert.ok(link.startsWith(`${ADDRESS}#kraj=1.`), link);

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
  } finally {
    await kraj.close();
  }
}

test("Firefox makes a move, shares it, judges a program and stops a loop", () =>
  playShareAndJudge("Firefox"));

// On x86-64 Linux, WebKit now and then damages its own stack (docs/platforms.md). The page starts again
// by itself, but a key of this test's may be lost by that, so it has a second try. A first try has also
// been seen to fail at the share, for a cause that is not known yet.
test("WebKit makes a move, shares it, judges a program and stops a loop", (context) =>
  playShareAndJudge("WebKit").catch((error) => {
    context.diagnostic(`The first try failed: ${error}`);
    return playShareAndJudge("WebKit");
  }));
