import { ADDRESS, DESKTOP, onSite } from "./site";

onSite("no WebGL2 and a failed download each give a message", DESKTOP, async ({ page }) => {
  await page.route("**/kraj_bg.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(ADDRESS);
  await page.getByText("could not be downloaded").waitFor();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  await page.getByText("needs WebGL2").waitFor();
});

onSite("a panic gives a message", DESKTOP, async ({ page }) => {
  // The window's library panics when its canvas is not there.
  await page.addInitScript(() => {
    Document.prototype.querySelector = () => null;
  });
  await page.goto(ADDRESS);
  await page.getByText("Kraj has stopped").waitFor();
  await page.getByText("panicked at").waitFor();
});

onSite("full storage and a missing runtime cost only their words", DESKTOP, async (kraj) => {
  await kraj.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await kraj.page.context().route("**/quickjs.wasm", (route) => route.fulfill({ status: 404 }));
  await kraj.open(ADDRESS);
  await kraj.press("F3", "Numpad2", "Numpad5", "Numpad5");
  await kraj.says("will not be kept");
  await kraj.titled("won");
  await kraj.press("F4");
  await kraj.judge("console.log(1)");
  await kraj.says("could not be fetched");
});
