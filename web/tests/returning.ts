import assert from "node:assert/strict";
import { ADDRESS, DESKTOP, onSite } from "./site";

onSite("a lost context and a reload come back to what was open", DESKTOP, async (kraj) => {
  await kraj.open(ADDRESS);
  await kraj.press("F3", "Numpad2");
  await kraj.titled("1 move");
  await kraj.paste("4 1 2 L");
  await kraj.titled("Pasted");
  await kraj.press("Home", "ArrowRight", "ArrowRight");
  const caption = await kraj.says("turns left");

  const loading = kraj.page.waitForEvent("load");
  await kraj.page.locator("#board").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await loading;
  await kraj.started();
  await kraj.titled("Pasted");
  assert.equal(await kraj.says("turns left"), caption);

  await kraj.press("F3", "[");
  await kraj.titled("1 move");
  await kraj.reload();
  await kraj.titled("1 move");
});

onSite("a new visit shows the opening, which continues unfinished work", DESKTOP, async (kraj) => {
  await kraj.open(ADDRESS);
  await kraj.paste("4 1 2 L");
  await kraj.titled("Pasted");
  await kraj.frames();
  await kraj.open(ADDRESS);
  assert.equal(await kraj.page.title(), "Kraj");
  await kraj.press("Enter");
  await kraj.titled("Pasted");
});
