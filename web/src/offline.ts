// The page's side of `service_worker.ts`. A browser may have no service workers, or refuse them.
// Kraj then works as well, but only online.

/** What a page says to a service worker. Workbox itself answers `CACHE_URLS`. */
export type PageMessage =
  | { type: "take-over" }
  | { type: "started"; script: string }
  | { type: "CACHE_URLS"; payload: { urlsToCache: string[] } };

/** After asking a new release to take over, a start waits at most this many milliseconds. */
const PATIENCE = 3000;

/**
 * A page fetches its icons within this many milliseconds. If such a request meets the old worker
 * while it stops, Chromium starts that worker again and puts the change off.
 */
const LAST_REQUESTS = 1000;

function send(worker: ServiceWorker | null | undefined, message: PageMessage): void {
  worker?.postMessage(message);
}

/**
 * Registers the service worker. This is called once Kraj runs, so that it does not slow the first
 * download.
 */
export function keepForOffline(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  send(navigator.serviceWorker?.controller, { type: "started", script: import.meta.url });
}

/** Caches the files of a runtime that was fetched before the service worker was there to see it. */
export async function keepFiles(paths: string[]): Promise<void> {
  const registration = await navigator.serviceWorker?.ready;
  send(registration?.active, { type: "CACHE_URLS", payload: { urlsToCache: paths } });
}

/**
 * Lets a new release take over, if one is waiting and no other tab is open. Returns true if it took
 * over in time. If it does so later, this tab goes on with the release that it has.
 */
export async function takeNewRelease(): Promise<boolean> {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return false;
  await new Promise((done) => setTimeout(done, LAST_REQUESTS));
  return new Promise((done) => {
    workers.oncontrollerchange = () => done(true);
    workers.onmessage = () => done(false);
    setTimeout(done, PATIENCE, false);
    send(waiting, { type: "take-over" });
  });
}
