// The two ways in which a run ends early. QuickJS only stops a while later, so output after the end
// is dropped.

let hasEnded = false;

export function write(stream: number, text: string): void {
  if (!hasEnded) __host.write(stream, text);
}

export function exit(code: number): never {
  hasEnded = true;
  __host.exit(code);
  throw new Error("exit");
}

export function reportUnsupported(name: string): never {
  if (!hasEnded) __host.reportUnsupported(name);
  exit(1);
}

/**
 * Fills in the members that Node's own object has and this one lacks. Using such a member ends the
 * run with no verdict, because the failure is not the program's. The program may still assign to
 * that name.
 */
export function withTheRestLacking<T extends object>(owner: string, standIn: T): T {
  for (const name of NODE.names[owner] ?? []) {
    if (name in standIn) continue;
    Object.defineProperty(standIn, name, {
      configurable: true,
      get: () => reportUnsupported(owner === "globalThis" ? name : `${owner}.${name}`),
      set(value) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
      },
    });
  }
  return standIn;
}
