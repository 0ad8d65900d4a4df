// Kraj's start and its end. Bevy cannot get over a lost WebGL context, nor WebAssembly over a crash,
// so the page loads itself again, and Kraj comes back to what was open.

import { showFailure, showLoading, uncover } from "./cover";
import { element } from "./elements";
import { tell } from "./inbox";
import { keepForOffline } from "./offline";
import { remember, visit } from "./visit";

/** Kraj is restarted at most this many times in a row. After that, the fault is not an accident. */
const MOST_RESTARTS = 3;

/** A start that has lasted this many milliseconds has succeeded. */
const SETTLED = 10_000;

let hasStopped = false;
let wouldLoseWork = false;

addEventListener("beforeunload", (event) => {
  if (wouldLoseWork && !hasStopped) event.preventDefault();
});

export function askBeforeLeaving(asks: boolean): void {
  wouldLoseWork = asks;
}

/** Kraj has made its first frame. */
export function ready(): void {
  if (hasStopped) return;
  uncover();
  element("board").focus();
  if (visit.hasCrashed) tell("crashed");
  remember({ hasBegun: true, hasCrashed: false });
  setTimeout(() => {
    if (!hasStopped) remember({ restarts: 0 });
  }, SETTLED);
  keepForOffline();
}

/** Kraj has crashed. */
export function fail(cause: string): void {
  console.error(cause);
  restart(cause, navigator.userActivation?.hasBeenActive);
}

/** Only the first cause counts, since the later ones follow from it. */
function restart(cause: string, hasCrashed: boolean): void {
  if (hasStopped) return;
  hasStopped = true;
  const restarts = visit.restarts ?? 0;
  if (restarts >= MOST_RESTARTS) {
    // What was open may be the cause, so the user's own retry begins at the opening.
    remember({ hasBegun: false, restarts: 0, hasCrashed: false });
    showFailure("stopped", cause);
    return;
  }
  remember({ restarts: restarts + 1, hasCrashed });
  showLoading();
  // In the background, a phone would only take the new context away too.
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

export function watchForFaults(): void {
  element("board").addEventListener("webglcontextlost", () => restart("WebGL context lost", false));
  // A trap, such as running out of memory, is seen by no panic hook.
  const onThrown = (thrown: unknown) => {
    if (thrown instanceof WebAssembly.RuntimeError) fail(String(thrown));
  };
  addEventListener("error", (event) => onThrown(event.error));
  addEventListener("unhandledrejection", (event) => onThrown(event.reason));
}
