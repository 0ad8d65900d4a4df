import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import type { BrowserContextOptions } from "playwright-core";
import type { Project } from "../src/judge/messages";
import { Kraj, launch } from "../tools/browser";
import { serve } from "../tools/server";

export const [server, ADDRESS] = await serve("dist", "/some/sub-path/", 0);
export const browser = await launch();

after(async () => {
  await browser.close();
  server.close();
});

/**
 * The smallest window that has panels side by side. It is zoomed out to half, which halves the time
 * of a frame, since software rendering pays for each pixel.
 */
export const DESKTOP = { viewport: { width: 800, height: 540 }, deviceScaleFactor: 0.5 };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The address of a link that holds this. */
export function linkTo(contents: object): string {
  return `${ADDRESS}#kraj=1.${deflateSync(JSON.stringify(contents)).toString("base64url")}`;
}

/** What `krajPage.Program` takes, for a source that needs none of Kraj's own flags. */
export function project(extension: string, text: string): string {
  const name = `main.${extension}`;
  const runtime = ({ py: "python", js: "javascript" } as const)[extension] ?? "clang";
  const builds = [`${extension === "c" ? "clang" : "clang++"} -O2 ${name}`];
  const whole: Project = { runtime, name, text, files: {}, builds, isChecked: false };
  return JSON.stringify(whole);
}

/** A test on a page of its own, which must ask nothing of any other address. */
export function onSite(
  name: string,
  device: BrowserContextOptions,
  body: (kraj: Kraj) => Promise<void>,
): void {
  test(name, async () => {
    const context = await browser.newContext({
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      // It would answer the requests that a test means to fail.
      serviceWorkers: "block",
      ...device,
    });
    const asked: string[] = [];
    context.on("request", (request) => asked.push(request.url()));
    try {
      await body(new Kraj(await context.newPage()));
    } finally {
      await context.close();
    }
    assert.deepEqual(
      asked.filter((it) => !it.startsWith(ADDRESS) && !it.startsWith("blob:")),
      [],
    );
  });
}
