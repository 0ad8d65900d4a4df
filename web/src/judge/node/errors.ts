// Node's errors carry a code, by which a program may tell them apart.

export function coded<T extends Error>(error: T, code: string): T {
  return Object.assign(error, { code });
}

export function noSuchFile(path: unknown): Error {
  const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
  return Object.assign(coded(error, "ENOENT"), { errno: -2, syscall: "open", path });
}
