// `structuredClone`, for the values that solutions hold.

export function clone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  const inner = (part: unknown) => clone(part, copies);
  if (value instanceof Set) return new Set([...value].map(inner));
  if (value instanceof Map) return new Map([...value].map(([key, it]) => [inner(key), inner(it)]));
  const copy = (Array.isArray(value) ? new Array(value.length) : {}) as Record<string, unknown>;
  copies.set(value, copy);
  for (const [key, part] of Object.entries(value)) copy[key] = inner(part);
  return copy;
}
