// One visit, which goes on over reloads. Its facts are in the history's entry: a reload, or a tab that
// a phone brings back, has them, and a new visit has none.

type Visit = {
  /** Kraj has run here, so a reload goes back to what was open. */
  hasBegun?: boolean;
  /** How often Kraj has been started again since it last ran for a while. */
  restarts?: number;
  /** True if Kraj stopped while the user was working. The user is then told. */
  hasCrashed?: boolean;
  /** How many open sheets, menus and dialogs this entry stands for. */
  overlays?: number;
};

const WORK_KEY = "kraj/work.json";

export const visit: Visit = { ...history.state };

export function remember(change: Visit): void {
  history.replaceState(Object.assign(visit, change), "");
}

// A new fragment makes a new entry, of the same visit.
addEventListener("hashchange", () => remember({}));

export function siteAddress(): string {
  return location.origin + location.pathname;
}

export function forgetLink(): void {
  history.replaceState(visit, "", location.pathname + location.search);
}

export function loadTab(): string | null {
  try {
    return visit.hasBegun ? sessionStorage.getItem(WORK_KEY) : null;
  } catch {
    return null;
  }
}

export function storeTab(json: string): void {
  try {
    // If there is no room for the new work, a reload must not bring the old back.
    sessionStorage.removeItem(WORK_KEY);
    sessionStorage.setItem(WORK_KEY, json);
  } catch {
    // A reload is then a new visit. Kraj has a notice for storage that is full or blocked.
  }
}
