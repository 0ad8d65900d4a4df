// Puts the stand-in for Node together: `process`, `require` and the other globals.

import { EventEmitter } from "events/";
import { Buffer } from "./bytes";
import { clone } from "./clone";
import { console, format } from "./console";
import { exit, reportUnsupported, withTheRestLacking } from "./ending";
import { coded } from "./errors";
import { fs, promises } from "./fs";
import { handled, rejected, unhandled } from "./promises";
import { readline } from "./readline";
import "./sort";
import { Input, Output } from "./streams";
import { runNextTask, timers } from "./tasks";

let isLeaving = false;

const process = Object.assign(new EventEmitter(), {
  stdin: new Input(),
  stdout: new Output(1),
  stderr: new Output(2),
  platform: "linux",
  argv: ["/usr/bin/node", "/main.js"],
  env: {},
  exitCode: 0,
  cwd: () => "/",
  openStdin: (): Input => process.stdin.resume(),
  nextTick(task: (...values: unknown[]) => void, ...values: unknown[]): void {
    Promise.resolve().then(() => task(...values));
  },
  exit(code: number = process.exitCode): never {
    if (!isLeaving) {
      isLeaving = true;
      process.emit("exit", code);
    }
    exit(code);
  },
});

function assert(holds: unknown): void {
  if (!holds) throw coded(new Error("Assertion failed"), "ERR_ASSERTION");
}

const join = (...parts: string[]) => parts.join("/").replace(/\/+/g, "/");
const performance = { now: Date.now };

const MODULES: Record<string, object> = {
  assert: Object.assign(assert, { ok: assert }),
  buffer: { Buffer },
  console,
  events: EventEmitter,
  fs,
  "fs/promises": promises,
  os: { EOL: "\n", platform: () => process.platform },
  path: { join, resolve: join },
  perf_hooks: { performance },
  process,
  readline: { ...readline, promises: readline },
  "readline/promises": readline,
  timers,
  util: { format },
};

/** Editors add imports that are never used, so a module is only missed when a part of it is. */
function require(given: string): Record<string, unknown> {
  const name = given.replace(/^node:/, "");
  if (!NODE.modules.includes(name))
    throw coded(new Error(`Cannot find module '${given}'`), "MODULE_NOT_FOUND");
  const standIn = MODULES[name];
  if (standIn) return withTheRestLacking(name, standIn) as Record<string, unknown>;
  return new Proxy({}, { get: (_, part) => lackingWhenCalled(`${name}.${String(part)}`) });
}

function lackingWhenCalled(name: string): unknown {
  return new Proxy(Object, {
    get: () => reportUnsupported(name),
    apply: () => reportUnsupported(name),
    construct: () => reportUnsupported(name),
  });
}

/** The value that `import { name } from module` gets. */
function imported(module: string, name: string): unknown {
  const whole = require(module);
  const isLacking = Object.getOwnPropertyDescriptor(whole, name)?.get !== undefined;
  return isLacking ? lackingWhenCalled(`${module}.${name}`) : whole[name];
}

__host.watch = (result) => {
  if (result instanceof Promise) result.catch(rejected);
};

__host.runNextTask = () => {
  for (const error of unhandled) throw error;
  if (runNextTask()) return;
  process.emit("beforeExit");
  process.exit();
};

const module = { exports: {} };

Object.assign(globalThis, {
  ...timers,
  global: globalThis,
  __dirname: "/",
  __filename: "/main.js",
  process,
  module,
  exports: module.exports,
  require: Object.assign(require, { main: module }),
  console,
  Buffer,
  performance,
  queueMicrotask: process.nextTick,
  structuredClone: (value: unknown) => clone(value),
  __imported: imported,
  __rejected: rejected,
  __handled: handled,
});

const BUILT_IN = {
  globalThis,
  process,
  console,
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
};
for (const [owner, standIn] of Object.entries(BUILT_IN)) withTheRestLacking(owner, standIn);
