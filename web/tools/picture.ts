import { Kraj, launch } from "./browser";
import { serve } from "./server";

const [[server, address], browser] = [await serve("dist", "/", 0), await launch()];
const page = await browser.newPage({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
});
await page.addInitScript(() =>
  localStorage.setItem("kraj/profile.json", '{"version": 1, "campaign_level": 13}'),
);
const kraj = await new Kraj(page).open(address);
await kraj.tap(195, 400);
await kraj.titled("0 moves");
await kraj.tap(195, 652);
await page.screenshot({ path: "../docs/images/phone.png" });
await browser.close();
server.close();
