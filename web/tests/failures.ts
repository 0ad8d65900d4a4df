import assert from "node:assert/strict";
import { ADDRESS, DESKTOP, linkTo, onSite } from "./site";

onSite("no WebGL2 and a failed download each give a message", DESKTOP, async ({ page }) => {
  await page.route("**/kraj-*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(ADDRESS);
  await page.getByText("could not be downloaded").waitFor();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  await page.getByText("needs WebGL2").waitFor();
});

onSite("a panic that comes at every start gives a message", DESKTOP, async ({ page }) => {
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
  assert.doesNotMatch(await kraj.says(/will not be kept.*storage is full/), /Error/);
  await kraj.titled("won");
  await kraj.press("F4");
  await kraj.judge("console.log(1)");
  assert.doesNotMatch(await kraj.says("could not be fetched"), /Error/);
});

onSite("a start that crashes is made again, with its link", DESKTOP, async (kraj) => {
  await kraj.page.addInitScript(() => {
    if (sessionStorage.getItem("has crashed")) {
      Object.assign(window, { isSecondStart: true });
      return;
    }
    WebGL2RenderingContext.prototype.createTexture = () => {
      sessionStorage.setItem("has crashed", "yes");
      throw new WebAssembly.RuntimeError("Out of bounds memory access");
    };
  });
  await kraj.page.goto(linkTo({ level: { level: { campaign: 2 }, moves: "" } }));
  // The first start may set the title before it crashes, and a call into it then gets no answer.
  await kraj.page.waitForFunction(() => "isSecondStart" in window);
  await (await kraj.started()).titled("2 · Line up");
  assert.ok(await kraj.page.evaluate(() => sessionStorage.getItem("has crashed")));
});

onSite("an editor that does not arrive costs a notice with Retry", DESKTOP, async (kraj) => {
  await kraj.page.route("**/editor-*.js", (route) => route.abort());
  await kraj.open(ADDRESS);
  await kraj.press("F4");
  await kraj.page.getByText("The editor could not be downloaded").waitFor();
  await kraj.press("F3", "Numpad2");
  await kraj.titled("1 move");
  await kraj.press("F4");
  await kraj.page.getByRole("button", { name: "Retry" }).click();
  await kraj.page.locator(".cm-content").waitFor();
});
