// Serves one release from the browser's cache, with every runtime that has been used. The next
// release is fetched in the background, and waits until no other tab is open.
//
// A browser may let a worker take over much later than it was asked to, when a tab of the last
// release is loading or running again. So the old files stay until this release runs alone.

import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setDefaultHandler } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import type { PageMessage } from "./offline";

/** All of the site but its runtimes. */
declare const RELEASE: PrecacheEntry[];

/** The little that is used here of a service worker's globals, whose own types clash with a page's. */
type Extendable = { waitUntil(work: Promise<unknown>): void };
declare const registration: ServiceWorkerRegistration;
declare const clients: {
  matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
};
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: "install", listener: (event: Extendable) => void): void;
declare function addEventListener(
  type: "message",
  listener: (event: Extendable & MessageEvent<PageMessage>) => void,
): void;

const runtimeFiles = Object.values(RUNTIMES).flatMap((runtime) =>
  runtime.paths.map((path) => registration.scope + path),
);
const release = new PrecacheController();
release.addToCacheList(RELEASE);

// Chat apps add parameters of their own to a link.
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/./] }));
registerRoute(({ url }) => runtimeFiles.includes(url.href), new CacheFirst());
// This finds the files of the last release.
setDefaultHandler(async ({ request }) => (await caches.match(request)) ?? fetch(request));
clientsClaim();

addEventListener("install", (event) => release.install(event));
addEventListener("message", (event) => {
  const message = event.data;
  if (message.type === "take-over") event.waitUntil(takeOverIfAlone(event.source));
  if (message.type === "started") event.waitUntil(dropOldFiles(message.script, event));
});

async function isOneTabOpen(): Promise<boolean> {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(registration.scope)).length <= 1;
}

/** The tab that asks is only starting, and will load itself again. */
async function takeOverIfAlone(asker: MessageEventSource | null): Promise<void> {
  if (await isOneTabOpen()) await skipWaiting();
  else asker?.postMessage("not alone");
}

/** `script` is the one that started the tab, and tells which release the tab runs. */
async function dropOldFiles(script: string, event: Extendable): Promise<void> {
  if (!release.getCacheKeyForURL(script) || !(await isOneTabOpen())) return;
  // The files of the next release are in the same cache.
  if (registration.installing || registration.waiting) return;
  await release.activate(event);
  const cache = await caches.open(cacheNames.runtime);
  for (const request of await cache.keys()) {
    if (!runtimeFiles.includes(request.url)) await cache.delete(request);
  }
}
