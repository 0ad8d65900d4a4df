import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Download } from "playwright-core";
import { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, linkTo, onSite } from "./site";

async function contents(download: Download): Promise<Buffer> {
  return readFileSync(await download.path());
}

onSite(
  "a pasted case differs under a mistake, and its link opens just that",
  DESKTOP,
  async (kraj) => {
    await kraj.open(ADDRESS);
    await kraj.paste("3\n3\n2 R\n2 R\n2 R\n");
    await kraj.titled("Pasted");
    await kraj.press("Home");
    await kraj.click(690, 340);
    await kraj.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Escape");
    await kraj.titled("Differ");
    await kraj.press("d", "F9");
    await kraj.says("The link is copied");
    const link = await kraj.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(kraj.page.url(), ADDRESS);

    const visitor = await new Kraj(await kraj.page.context().newPage()).open(link);
    await visitor.titled("From a link · Differ");
    const caption = (await kraj.says(/./)).split("\n").at(-1) ?? "";
    await visitor.says(caption);
    await visitor.page.evaluate((cut) => location.assign(cut), link.slice(0, -5));
    await visitor.says("damaged or cut short");
  },
);

onSite("files come by picker and drop, and go as downloads", DESKTOP, async (kraj) => {
  await kraj.open(ADDRESS);
  const picker = kraj.page.waitForEvent("filechooser");
  await kraj.press("Control+o");
  await (await picker).setFiles("../assets/cases/pattern/hooks.in");
  await kraj.titled("hooks.in");

  const name = "<img src=x onerror=alert(1)>.in";
  await kraj.drop(name, "4 1 2 L");
  await kraj.titled(name);
  const answer = kraj.page.waitForEvent("download", (it) => it.suggestedFilename() === "case.out");
  await kraj.press("End", "Control+s");
  assert.equal(String(await contents(await answer)), "7\n");

  const picture = kraj.page.waitForEvent("download");
  for (const name of ["Export", "PNG"]) {
    await kraj.page.getByRole("button", { name }).dispatchEvent("click");
  }
  assert.equal(String((await contents(await picture)).subarray(1, 4)), "PNG");
  assert.equal(await kraj.page.locator("img").count(), 1);

  await kraj.drop("huge.in", " ".repeat(33 << 20));
  await kraj.says("limit of 32 MiB");
});

onSite("leaving asks only when work would be lost", DESKTOP, async (kraj) => {
  const asked: string[] = [];
  kraj.page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    dialog.accept();
  });
  await kraj.open(ADDRESS);
  await kraj.press("F3", "Numpad2");
  await kraj.titled("1 move");
  await kraj.reload();
  assert.deepEqual(asked, []);
  await kraj.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await kraj.press("Numpad5");
  await kraj.says("will not be kept");
  await kraj.page.reload();
  assert.deepEqual(asked, ["beforeunload"]);
});

onSite("a seeded level is the board that it is on the desktop", DESKTOP, async (kraj) => {
  const link = { level: { level: { endless: { seed: 8972, number: 24 } }, moves: "" } };
  await kraj.open(linkTo(link));
  await kraj.titled("0 moves");
  const saved = kraj.page.waitForEvent("download", (it) => it.suggestedFilename() === "case.in");
  await kraj.press("Control+s");
  const rows = (text: string) => text.match(/^[.RI]+$/gm);
  const released = readFileSync("../tests/released/levels.txt", "utf8").split(
    "seed 8972, level 24",
  )[1];
  assert.deepEqual(rows(String(await contents(await saved))), rows(released ?? ""));
});
