import assert from "node:assert/strict";
import { ADDRESS, DESKTOP, onSite, PHONE } from "./site";

const MAC =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";

const DENSE_PHONE = { ...PHONE, viewport: { width: 412, height: 915 }, deviceScaleFactor: 3.5 };

// At the lower limit, even the phone's own screen has too many pixels.
for (const limit of [4096, 2048]) {
  onSite(
    `a dense phone with a limit of ${limit} pixels plays, also once it is turned`,
    DENSE_PHONE,
    async (kraj) => {
      const { page } = kraj;
      await page.addInitScript((limit) => {
        const gl = WebGL2RenderingContext.prototype;
        const ask = gl.getParameter;
        gl.getParameter = function (name) {
          return name === gl.MAX_TEXTURE_SIZE ? limit : ask.call(this, name);
        };
      }, limit);
      await kraj.open(ADDRESS);
      await kraj.press("F3");
      // The keypad's 2, twice.
      await kraj.tap(148, 828);
      await kraj.tap(148, 828);
      await kraj.titled("1 move");
      await page.setViewportSize({ width: 915, height: 412 });
      await kraj.press("Numpad5");
      await kraj.titled("2 moves");
      const box = await page.locator("#board").boundingBox();
      assert.deepEqual(
        [box?.width, box?.height].map((side) => Math.round(side ?? 0)),
        [915, 412],
      );
      const pixels = Number(await page.locator("#board").getAttribute("width"));
      assert.ok(pixels > 2000 && pixels <= limit, String(pixels));
      assert.equal(await page.evaluate(() => history.state.restarts ?? 0), 0);
    },
  );
}

onSite(
  "on a Mac, Cmd makes the shortcuts and Ctrl makes nothing",
  { ...DESKTOP, userAgent: MAC },
  async (kraj) => {
    await kraj.open(ADDRESS);
    await kraj.press("F3", "Numpad2", "Numpad5", "Control+z", "Meta+z");
    await kraj.titled("1 move");
    await kraj.page.evaluate(() => navigator.clipboard.writeText("4 1 2 L"));
    await kraj.press("Meta+v");
    await kraj.titled("Pasted");
  },
);

onSite(
  "an iPad gets a keyboard, and no field that iOS would zoom into",
  { ...DESKTOP, userAgent: MAC, hasTouch: true, isMobile: true },
  async (kraj) => {
    await kraj.open(ADDRESS);
    await kraj.drop("case.in", "4 0");
    await kraj.titled("case.in");
    await kraj.tap(100, 400);
    const sizeOf = (field: string) =>
      kraj.page.locator(field).evaluate((it) => getComputedStyle(it).fontSize);
    assert.equal(await sizeOf("input:focus"), "16px");
    await kraj.page.keyboard.insertText(" ");
    await kraj.titled("Your own input");
    await kraj.tap(500, 250);
    await kraj.press("F4");
    assert.equal(await sizeOf(".cm-content"), "16px");
  },
);

onSite(
  "a wish for less motion sets calm effects, but only at first",
  { ...DESKTOP, reducedMotion: "reduce" },
  async (kraj) => {
    const calmAfterAChange = async () => {
      await (await kraj.open(ADDRESS)).press("m");
      return kraj.page.evaluate(
        () => JSON.parse(localStorage.getItem("kraj/profile.json") ?? "").calm === true,
      );
    };
    assert.equal(await calmAfterAChange(), true);
    await kraj.page.evaluate(() => localStorage.setItem("kraj/profile.json", '{"version": 1}'));
    assert.equal(await calmAfterAChange(), false);
  },
);
