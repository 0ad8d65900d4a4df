// What is kept between visits.

let hasAsked = false;

export function load(key: string): string | null {
  return localStorage.getItem(key);
}

export function storedKeys(): string[] {
  return Object.keys(localStorage);
}

export function store(key: string, text: string | undefined): void {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  // Kraj asks for lasting storage only once there is something to lose, because Firefox passes the
  // question on to the user.
  if (!hasAsked) navigator.storage?.persist?.();
  hasAsked = true;
}
