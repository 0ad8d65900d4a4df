// Serves one release from the browser's cache, with every runtime that has been used. The next
// release is fetched in the background, and waits until no tab can need this one's files.

import { cacheNames, clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/** All of the site but its runtimes. */
declare const RELEASE: PrecacheEntry[];

/** The little that is used here of a service worker's globals, whose own types clash with a page's. */
type Extendable = { waitUntil(work: Promise<unknown>): void };
declare const registration: { scope: string };
declare const clients: {
  matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
};
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: "activate", listener: (event: Extendable) => void): void;
declare function addEventListener(
  type: "message",
  listener: (event: Extendable & MessageEvent) => void,
): void;

const runtimeFiles = Object.values(RUNTIMES).flatMap((runtime) =>
  runtime.paths.map((path) => registration.scope + path),
);

// Chat apps add parameters of their own to a link.
precacheAndRoute(RELEASE, { ignoreURLParametersMatching: [/./] });
registerRoute(({ url }) => runtimeFiles.includes(url.href), new CacheFirst());
clientsClaim();

addEventListener("activate", (event) => event.waitUntil(dropOldRuntimes()));
addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone(event.source));
});

async function dropOldRuntimes(): Promise<void> {
  const cache = await caches.open(cacheNames.runtime);
  for (const request of await cache.keys()) {
    if (!runtimeFiles.includes(request.url)) await cache.delete(request);
  }
}

/** The tab that asks is only starting, and will load itself again. */
async function takeOverIfAlone(asker: MessageEventSource | null): Promise<void> {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(registration.scope));
  if (ours.length > 1) asker?.postMessage("not alone");
  else await skipWaiting();
}
