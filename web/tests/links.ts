import assert from "node:assert/strict";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, linkTo, onSite, PHONE } from "./site";

const LEVEL_2 = { level: { level: { campaign: 2 }, moves: "" } };

onSite(
  "a link opens once, whatever follows it, and also from the input box",
  DESKTOP,
  async (kraj) => {
    await kraj.open(`${linkTo(LEVEL_2)}.`);
    await kraj.titled("2 · Line up");
    await kraj.page.waitForURL(ADDRESS);
    await kraj.paste("4 1 2 L");
    await kraj.titled("Pasted");
    await kraj.reload();
    await kraj.titled("Pasted");
    await kraj.click(100, 400);
    await kraj.paste(`Have a look at ${linkTo(LEVEL_2)} when you can`);
    await kraj.titled("2 · Line up");
    await kraj.press("F2", "]");
    await kraj.titled("Pasted");
  },
);

onSite("a phone says that a link's case is past its limits", PHONE, async (kraj) => {
  const input = `9\n3000\n${"1 L\n".repeat(3000)}`;
  await kraj.open(linkTo({ case: { input, mode: "replay", step: 0, mistakes: [] } }));
  await kraj.says(/too large for a browser.*limit of 2,000/);
  assert.equal(await kraj.page.title(), "Kraj");
});

onSite("a phone shares by the system's sheet, which may be cancelled", PHONE, async (kraj) => {
  await kraj.page.addInitScript(() => {
    navigator.share = async (shared) => {
      document.body.dataset.shared = shared?.url;
      throw new DOMException("", "AbortError");
    };
  });
  await kraj.open(linkTo(LEVEL_2));
  await kraj.titled("2 · Line up");
  await kraj.press("F9");
  const shared = await kraj.page.locator("body[data-shared]").getAttribute("data-shared");
  assert.ok(shared?.startsWith(`${ADDRESS}#kraj=1.`));
  assert.equal(await kraj.page.getByRole("dialog").count(), 0);
});

async function closeBox(kraj: Kraj): Promise<void> {
  await kraj.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await kraj.page.locator("#board:focus").waitFor();
}

onSite(
  "a chat app's browser gets a box for pasting, sharing and saving, and a way out",
  { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile KAKAOTALK/10.8" },
  async (kraj) => {
    const { page } = kraj;
    const box = page.getByRole("dialog");
    await page.addInitScript(() => {
      const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
      Object.assign(globalThis, {
        readClipboard: navigator.clipboard.readText.bind(navigator.clipboard),
      });
      Object.assign(navigator.clipboard, { readText: refuse, writeText: refuse });
      addEventListener("paste", (event) => event.stopImmediatePropagation());
    });
    await kraj.open(ADDRESS);
    await kraj.press("Control+v");
    await box.getByRole("textbox").fill("4 1 2 L");
    await box.getByRole("button", { name: "Use this" }).click();
    await kraj.titled("Pasted");

    await kraj.press("End", "F9");
    const link = await box.getByRole("textbox").inputValue();
    await box.getByRole("button", { name: "Copy" }).click();
    assert.equal(await page.evaluate("readClipboard()"), link);
    const wayOut = `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
    await page.locator(`a[href="${wayOut}"]`).waitFor();
    await closeBox(kraj);

    await kraj.press("Control+s");
    assert.doesNotMatch(await kraj.says("takes no downloads"), /Error|Saved/);
    const texts = await box.getByRole("textbox").all();
    const shown = await Promise.all(texts.map((field) => field.inputValue()));
    assert.deepEqual(shown, ["4\n1\n2 L\n", "7\n"]);
  },
);
