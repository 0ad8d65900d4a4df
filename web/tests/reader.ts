// Kraj without sight. These tests find everything by its role and its name, and use no key of Kraj's.

import assert from "node:assert/strict";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite, PHONE } from "./site";

async function press(kraj: Kraj, name: string | RegExp): Promise<void> {
  await kraj.page.getByRole("button", { name, exact: true, disabled: false }).last().press("Enter");
  await kraj.frames();
}

async function hear(kraj: Kraj, words: string | RegExp): Promise<string> {
  return (await kraj.page.getByRole("log").filter({ hasText: words }).textContent()) ?? "";
}

onSite(
  "a screen reader wins the first levels of the arduino and of Fold",
  DESKTOP,
  async (kraj) => {
    await kraj.open(ADDRESS);
    await press(kraj, /^Play: 1/);
    await hear(kraj, /You are at .* 2 robots: \d/s);
    for (const move of ["You go down (2)", "You stay (5)", "You stay (5)"]) await press(kraj, move);
    await hear(kraj, "No robot is left");
    await press(kraj, "Next");
    await kraj.titled("2 · ");

    await press(kraj, "Snake");
    await hear(kraj, "The head is at");
    const safeWay = /^. (Left|Right|Up|Down)$/;
    const choice = kraj.page.getByRole("button", { name: safeWay, disabled: false });
    while (!(await kraj.page.title()).includes("5 of 5")) {
      await choice.first().press("Enter");
      await kraj.frames();
    }
    await press(kraj, "Next");
    await kraj.titled("2 · ");
  },
);

onSite(
  "a screen reader follows a replay to its first difference, and a lesson",
  DESKTOP,
  async (kraj) => {
    await kraj.open(ADDRESS);
    await press(kraj, "Replay");
    const input = kraj.page.getByRole("textbox", { name: "input" });
    await input.focus();
    await kraj.frames();
    await input.fill("3 4\nR...\nR.XI\nR...\n55\n");
    await hear(kraj, "Line 3, column 3");
    await input.fill("3 4\nR...\nR..I\nR...\n55\n");
    await kraj.page.getByRole("img", { name: "A board of 3 by 4" }).waitFor();
    await press(kraj, /^MISTAKE/);
    await kraj.page.getByRole("checkbox", { name: "Explode in pairs" }).press("Enter");
    await press(kraj, /^✗/);
    assert.match(await hear(kraj, "but only 2 explode"), /1 robot.*0 robots/);

    await press(kraj, "Learn");
    const question = kraj.page.getByRole("button", { name: "Skip" });
    while (!(await question.isVisible())) {
      await press(kraj, /^One step on/);
      // The picture glides to each step. Quicker presses would get ahead of it, and pass the question.
      await kraj.rest();
    }
    const choices = (await hear(kraj, "The choices are")).match(/The choices are: ([^;]+);/);
    await press(kraj, choices?.[1] ?? "");

    await hear(kraj, /^(Right|The answer): /m);
  },
);

onSite("a phone's Back closes a sheet and the help before it leaves", PHONE, async (kraj) => {
  const { page } = kraj;
  const goBack = async (closes: string, overlays: number) => {
    const button = page.getByRole("button", { name: closes, exact: true });
    await button.waitFor();
    await page.waitForFunction((count) => history.state.overlays === count, overlays);
    await page.goBack();
    await button.waitFor({ state: "detached" });
  };
  await kraj.open(ADDRESS);
  await kraj.press("F3");
  await press(kraj, "Levels");
  await kraj.press("F1");
  await goBack("Close", 2);
  await goBack("Endless", 1);

  // A sheet that is closed by its own button leaves nothing behind in the history.
  await press(kraj, "Levels");
  await page.waitForFunction(() => history.state.overlays === 1);
  await press(kraj, "Levels");
  await page.waitForFunction(() => history.state.overlays === 0);
  await kraj.frames();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

onSite(
  "a shortcut is claimed by its letter, wherever a layout puts that",
  DESKTOP,
  async (kraj) => {
    await kraj.open(ADDRESS);
    const isClaimed = (key: string, code: string) =>
      kraj.page
        .locator("#board")
        .evaluate(
          (board, press) =>
            !board.dispatchEvent(
              new KeyboardEvent("keydown", { ...press, ctrlKey: true, cancelable: true }),
            ),
          { key, code },
        );
    // On Dvorak, Z is where / is elsewhere, and R is where O is. Korean has no Latin letters.
    const claims = [
      await isClaimed("z", "Slash"),
      await isClaimed("r", "KeyO"),
      await isClaimed("ㅋ", "KeyZ"),
    ];
    assert.deepEqual(claims, [true, false, true]);
  },
);
