import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Kraj } from "../tools/browser";
import { until } from "../tools/engines";
import { serve } from "../tools/server";
import { ADDRESS, browser, DESKTOP, onSite } from "./site";

/** `scripts/web` names the folder of the module that the site was built from. */
const BOUND = process.env.KRAJ_MODULE ?? ".built/web";

const [SITE, MODULE] = [".built/test-site", ".built/test-module"];
after(() => {
  for (const folder of [SITE, MODULE]) rmSync(folder, { recursive: true, force: true });
});

/** Replaces the site by a release whose bindings differ, and which says its name in the page. */
function publish(name: string): void {
  cpSync(BOUND, MODULE, { recursive: true });
  appendFileSync(`${MODULE}/kraj.js`, `document.body.dataset.release = "${name}";`);
  const env = { ...process.env, KRAJ_SITE: "https://example.org/kraj" };
  execFileSync(process.execPath, [".built/tools/build.js", MODULE, SITE], { env });
}

function release(kraj: Kraj): Promise<string | null> {
  return kraj.page.locator("body").getAttribute("data-release");
}

async function fetchNewRelease(kraj: Kraj): Promise<void> {
  await kraj.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 100));
  });
}

/**
 * A busy browser may put a change of release off until the old worker stops. It stops an idle worker
 * by itself, but not under a debugger such as the one that drives these tests.
 */
async function stopWorkers(kraj: Kraj): Promise<void> {
  const session = await kraj.page.context().newCDPSession(kraj.page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.detach();
}

function canFetch(kraj: Kraj, path: string): Promise<boolean> {
  return kraj.page.evaluate(async (path) => (await fetch(path).catch(Response.error)).ok, path);
}

test("a return needs no network, and a new release waits for the last tab", async () => {
  publish("old");
  const [server, address] = await serve(SITE, "/kraj/", 0);
  const context = await browser.newContext({ ...DESKTOP, locale: "en-US" });
  try {
    const right = readFileSync("../tests/programs/right/snake.js", "utf8");
    const first = await new Kraj(await context.newPage()).open(address);
    await first.page.waitForFunction(() => navigator.serviceWorker.controller);
    await first.press("F4", "]");
    await first.judge(right);

    const asked: string[] = [];
    server.on("request", (request) => asked.push(request.url ?? ""));
    await first.open(`${address}?from=chat`);
    assert.deepEqual(
      asked.filter((path) => !path.endsWith("service-worker.js")),
      [],
    );

    // The files of the old release are gone from the host.
    publish("new");
    const second = await new Kraj(await context.newPage()).open(address);
    await fetchNewRelease(second);
    assert.equal(await release(await second.reload()), "old");
    await second.page.close();

    server.close();
    server.closeAllConnections();
    await first.press("F4", "]");
    await first.page.locator(".cm-content").waitFor();
    await until("the new release", async () => {
      await stopWorkers(first);
      await first.page.reload({ waitUntil: "commit" });
      return (await release(await first.started())) === "new";
    });
    assert.match(await first.judge(right), /^AC$/);
  } finally {
    await context.close();
    server.close();
  }
});

test("a release that takes over late leaves the open tab running, with its files", async () => {
  publish("old");
  const [server, address] = await serve(SITE, "/kraj/", 0);
  const context = await browser.newContext({ ...DESKTOP, locale: "en-US" });
  try {
    const kraj = await new Kraj(await context.newPage()).open(address);
    await kraj.page.waitForFunction(() => navigator.serviceWorker.controller);
    const oldScript = (await kraj.page.locator("script[src]").getAttribute("src")) ?? "";
    publish("new");
    await fetchNewRelease(kraj);
    server.close();
    server.closeAllConnections();

    // The request of the next start is held back, as by a slow browser.
    await kraj.page.addInitScript(() => {
      if (sessionStorage.wasSlow) return;
      sessionStorage.wasSlow = true;
      const post = ServiceWorker.prototype.postMessage;
      ServiceWorker.prototype.postMessage = function (message: unknown) {
        addEventListener("late", () => post.call(this, message));
      };
    });
    await kraj.reload();
    const next = await kraj.page.evaluateHandle(
      async () => (await navigator.serviceWorker.ready).waiting,
    );
    await kraj.page.evaluate(() => dispatchEvent(new Event("late")));
    await until("the new worker", async () => {
      // A request may fail while a worker stops, so the last stop must be well over.
      await sleep(2000);
      if (await next.evaluate((worker) => worker?.state === "activated")) return true;
      await stopWorkers(kraj);
      return false;
    });
    assert.equal(await canFetch(kraj, oldScript), true);
    assert.equal(await release(await kraj.frames()), "old");

    assert.equal(await release(await kraj.reload()), "new");
    await until("the old files to go", async () => !(await canFetch(kraj, oldScript)));
  } finally {
    await context.close();
    server.close();
  }
});

test("a link's preview has a picture, and every name that can carry a hash does", () => {
  publish("any");
  const page = readFileSync(`${SITE}/index.html`, "utf8");
  const picture = page.match(/og:image" content="https:\/\/example.org\/kraj\/(.*?)"/)?.[1];
  assert.equal(readFileSync(`${SITE}/${picture}`).toString("hex", 0, 2), "ffd8");
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  assert.deepEqual(
    files.filter((path) => path.includes(".") && !/-[0-9a-f]{10}[./]|^licences/.test(path)).sort(),
    ["index.html", "manifest.webmanifest", "service-worker.js"],
  );
});

onSite("the site can be installed, and asks for lasting storage", DESKTOP, async (kraj) => {
  await kraj.page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(document.body.toggleAttribute("data-asked"));
  });
  await kraj.open(ADDRESS);
  const session = await kraj.page.context().newCDPSession(kraj.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's pages are all private ones.
  assert.deepEqual(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
    [],
  );
  await kraj.press("F3");
  await kraj.page.locator("body[data-asked]").waitFor({ state: "attached" });
});
