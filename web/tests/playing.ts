import assert from "node:assert/strict";
import type { Kraj } from "../tools/browser";
import { ADDRESS, DESKTOP, onSite, PHONE } from "./site";

onSite("a level is won by keys, with sound, and is kept over a reload", DESKTOP, async (kraj) => {
  await kraj.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const isHeard =
        this.context.state === "running" && this.buffer?.getChannelData(0).some((it) => it !== 0);
      if (isHeard) document.body.dataset.heard = "yes";
      start.apply(this, when);
    };
  });
  await kraj.open(ADDRESS);
  await kraj.press("F3", "Numpad2", "Numpad5", "Numpad5");
  await kraj.titled("won");
  await kraj.page.locator("body[data-heard]").waitFor({ state: "attached" });
  await kraj.press("Enter");
  await kraj.titled("2 · ");
  await kraj.open(ADDRESS);
  await kraj.press("F3");
  await kraj.titled("2 · ");
  const profile = await kraj.page.evaluate(() => localStorage.getItem("kraj/profile.json"));
  assert.equal(JSON.parse(profile ?? "").campaign_moves["first-blast"], 3);
});

/** Each finger goes through its places at the same time. */
async function drag(kraj: Kraj, ...fingers: [x: number, y: number][][]): Promise<void> {
  await kraj.rest();
  const session = await kraj.page.context().newCDPSession(kraj.page);
  for (let moment = 0; moment < (fingers[0]?.length ?? 0); moment++) {
    const touchPoints = fingers.map((places, id) => ({
      id,
      x: places[moment]?.[0] ?? 0,
      y: places[moment]?.[1] ?? 0,
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: moment ? "touchMove" : "touchStart",
      touchPoints,
    });
    await kraj.frames();
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await kraj.frames();
}

onSite(
  "a phone previews with a tap, moves with a second, pinches and swipes",
  PHONE,
  async (kraj) => {
    const keyAt = (digit: number) =>
      [54 + ((digit - 1) % 3) * 86, 758 - Math.floor((digit - 1) / 3) * 68] as const;
    await kraj.open(ADDRESS);
    await kraj.tap(100, 742);
    await kraj.titled("0 moves");
    const corner = () => kraj.page.screenshot({ clip: { x: 20, y: 160, width: 120, height: 80 } });
    const before = await corner();
    await drag(
      kraj,
      [
        [180, 290],
        [160, 290],
        [120, 290],
      ],
      [
        [210, 290],
        [230, 290],
        [270, 290],
      ],
    );
    assert.notDeepEqual(await corner(), before);
    await kraj.tap(...keyAt(2));
    await kraj.says("This move");
    assert.match(await kraj.page.title(), /0 moves/);
    for (const digit of [2, 5, 5, 5, 5]) await kraj.tap(...keyAt(digit));
    await kraj.titled("won");

    await kraj.press("]");
    await kraj.titled("2 of 5 legs");
    await drag(kraj, [
      [250, 300],
      [220, 300],
      [150, 300],
    ]);
    await kraj.titled("3 of 5 legs");

    await kraj.press("F3");
    await drag(kraj, [
      [195, 450],
      [195, 420],
      [195, 380],
    ]);
    await kraj.press("Space", "v");
    await kraj.says(/turns left|moves up/);
  },
);

onSite(
  "one tap on the input brings a phone's keyboard, which types lines",
  { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile" },
  async (kraj) => {
    await kraj.open(ADDRESS);
    await kraj.paste("4 1 2 L");
    await kraj.titled("Pasted");
    // With nothing left to play, the window sleeps between the keys.
    await kraj.press("End");
    await kraj.says("leaves the board at (2, 5)");
    await kraj.tap(70, 818);
    await kraj.tap(250, 640);
    await kraj.page.locator("input:focus").waitFor({ state: "attached" });
    await kraj.press(...Array(5).fill("Backspace"), "Enter");
    await kraj.page.keyboard.insertText("0");
    await kraj.says("(5, 0)");
  },
);

onSite(
  "a Korean browser gets Korean, and a lesson asks and shows",
  { ...DESKTOP, locale: "ko-KR" },
  async (kraj) => {
    await kraj.open(ADDRESS);
    await kraj.press("F6");
    await kraj.titled("동시에 이동");
    await kraj.press("Home", "Control+ArrowRight");
    await kraj.says("예측해 보세요");
    await kraj.press("2", "Enter");
    await kraj.says("같은 순간에");
  },
);
