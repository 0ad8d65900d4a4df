// `scripts/web picture`: the manual's picture of a phone, a link's preview, and the icons.

import { readFileSync } from "node:fs";
import { Kraj, launch } from "./browser";
import { serve } from "./server";

const [[server, address], browser] = [await serve("dist", "/", 0), await launch()];

async function atLevel13(width: number, height: number, isPhone: boolean): Promise<Kraj> {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch: isPhone,
    isMobile: isPhone,
  });
  await page.addInitScript(() =>
    localStorage.setItem("kraj/profile.json", '{"version": 1, "campaign_level": 13}'),
  );
  const kraj = await new Kraj(page).open(address);
  await kraj.press("F3");
  await kraj.titled("0 moves");
  return kraj;
}

const phone = await atLevel13(390, 844, true);
await phone.tap(140, 690);
await phone.page.screenshot({ path: "../docs/images/phone.png" });

const wide = await atLevel13(1200, 630, false);
await wide.page.keyboard.down("Shift");
await wide.press("s");
await wide.page.screenshot({ path: "src/preview.jpg", quality: 85 });

// A home screen cuts an icon to a shape of its own, so the figure keeps away from the edges.
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin: 0; padding: 11%; background: #0d3035">${readFileSync("src/icon.svg")}`,
  );
  await page.screenshot({ path: `src/icon-${size}.png` });
}
await browser.close();
server.close();
