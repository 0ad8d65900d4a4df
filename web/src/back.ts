// A phone's Back closes a sheet, a menu or a dialog before it leaves Kraj. For that, the history has
// one more entry for each of those that is open.

import { tell } from "./inbox";
import { remember, visit } from "./visit";

let open = 0;

/** True while the page itself goes back, because an overlay was closed in another way. */
let isDroppingEntries = false;

export function followOverlays(count: number): void {
  open = count;
  // A link that is still in the address would open again on the way back.
  if (isDroppingEntries || location.hash) return;
  const entries = visit.overlays ?? 0;
  for (let overlays = entries + 1; overlays <= open; overlays++) {
    history.pushState(null, "");
    remember({ overlays });
  }
  if (open < entries) {
    isDroppingEntries = true;
    history.go(open - entries);
  }
}

addEventListener("popstate", (event) => {
  const overlays: number = event.state?.overlays ?? 0;
  const isUsersBack = !isDroppingEntries && overlays < (visit.overlays ?? 0);
  isDroppingEntries = false;
  remember({ overlays });
  if (isUsersBack) tell("back");
  else followOverlays(open);
});
