// What the real Node has, so that the page's stand-in can tell what it lacks from a program's typing slip.

import { createReadStream } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { createInterface } from "node:readline";
import { PassThrough, Writable } from "node:stream";

const require = createRequire(import.meta.url);

/** Those that `src/judge/node/main.ts` has a part of. */
const STOOD_IN_FOR =
  `assert buffer console events fs fs/promises os path perf_hooks process readline
  readline/promises timers util`.split(/\s+/);

/** Its own names, and those that it inherits. */
function namesIn(object: object | null): string[] {
  if (object === null || object === Object.prototype || object === Function.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => /^[a-z]/i.test(name));
  return [...new Set([...own, ...namesIn(Object.getPrototypeOf(object))])];
}

export function nodeNames(): typeof NODE {
  const objects: Record<string, object> = {
    ...Object.fromEntries(STOOD_IN_FOR.map((name) => [name, require(name)])),
    globalThis,
    performance,
    Buffer,
    "Buffer.prototype": Buffer.prototype,
    Array,
    "Array.prototype": Array.prototype,
    Error,
    Math,
    Object,
    "Set.prototype": Set.prototype,
    "String.prototype": String.prototype,
    stdin: createReadStream("", { fd: 0, autoClose: false }),
    stdout: new Writable(),
    "readline.Interface": createInterface(new PassThrough()),
  };
  const names = Object.entries(objects).map(([owner, object]) => [owner, namesIn(object)]);
  return { modules: [...builtinModules], names: Object.fromEntries(names) };
}
