// The part of Node that solutions use to read and write. It runs inside QuickJS, before the program.

declare const host: {
  text: string;
  bytes: ArrayBuffer;
  write(stream: number, text: string): void;
  exit(code: number): void;
  runNextTask(): void;
};

type Handler = (...values: string[]) => void;

const tasks: (() => void)[] = [];
const later = (task: () => void) => tasks.push(task);

class Bytes extends Uint8Array {
  override toString(_encoding?: string, from = 0, to = this.length): string {
    if (from === 0 && to === host.bytes.byteLength && this.buffer === host.bytes) return host.text;
    return Array.from(this.subarray(from, to), (byte) => String.fromCharCode(byte)).join("");
  }
}

class Emitter {
  private readonly handlers: Record<string, Handler[]> = {};

  on(event: string, handler: Handler): this {
    this.handlers[event] = [...(this.handlers[event] ?? []), handler];
    return this;
  }

  once(event: string, handler: Handler): this {
    const first: Handler = (...values) => {
      this.handlers[event] = this.handlers[event]?.filter((other) => other !== first) ?? [];
      handler(...values);
    };
    return this.on(event, first);
  }

  emit(event: string, ...values: string[]): void {
    for (const handler of this.handlers[event] ?? []) handler(...values);
  }
}

class Lines extends Emitter {
  private readonly lines = host.text.replace(/\n$/, "").split("\n");
  private next = 0;
  private isClosed = false;
  private asking?: Handler;

  constructor() {
    super();
    later(() => this.flow());
  }

  question(prompt: string, answer: Handler): void {
    host.write(1, prompt);
    this.asking = answer;
  }

  setPrompt(): void {}

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.lines;
  }

  private flow(): void {
    while (this.next < this.lines.length) {
      const [line = "", asking] = [this.lines[this.next++], this.asking];
      this.asking = undefined;
      if (!asking) this.emit("line", line);
      else {
        asking(line);
        // Whoever awaited the answer asks again before the next line.
        return void later(() => this.flow());
      }
    }
    this.close();
  }
}

function show(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
  return typeof value === "object" && !(value instanceof Error)
    ? JSON.stringify(value)
    : String(value);
}

function printer(stream: number): (...values: unknown[]) => void {
  return (...values) => {
    if (typeof values[0] === "string") {
      values[0] = values[0].replace(/%[sdi]/g, (mark) =>
        values.length > 1 ? show(values.splice(1, 1)[0]) : mark,
      );
    }
    host.write(stream, `${values.map(show).join(" ")}\n`);
  };
}

// A judge runs a program from the root, so these relative names work there too.
const isStdin = (file: number | string) => file === 0 || /^(\.?\/)?dev\/stdin$/.test(String(file));

let position = 0;
const writeSync = (file: number | string, text: unknown) =>
  host.write(file === 2 ? 2 : 1, String(text));
const fs = {
  writeSync,
  writeFileSync: writeSync,
  existsSync: isStdin,
  readFileSync(file: number | string, encoding?: unknown): string | Bytes {
    if (!isStdin(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    return encoding ? host.text : new Bytes(host.bytes);
  },
  readSync(_file: number, into: Uint8Array, offset = 0, length = into.length - offset): number {
    const piece = new Uint8Array(host.bytes).subarray(position, position + length);
    into.set(piece, offset);
    position += piece.length;
    return piece.length;
  },
};

const stdin = Object.assign(new Emitter(), {
  fd: 0,
  setEncoding: (): Emitter => stdin,
  resume: (): Emitter => stdin,
  async *[Symbol.asyncIterator]() {
    yield host.text;
  },
});
later(() => stdin.emit("data", host.text));
later(() => stdin.emit("end"));

const process = Object.assign(new Emitter(), {
  stdin,
  stdout: { fd: 1, write: (text: unknown) => writeSync(1, text) },
  stderr: { fd: 2, write: (text: unknown) => writeSync(2, text) },
  platform: "linux",
  argv: ["node", "main.js"],
  env: {},
  exitCode: 0,
  nextTick: (task: () => void) => Promise.resolve().then(task),
  exit(code = 0): never {
    host.exit(code);
    throw new Error("exit");
  },
});

const join = (...parts: string[]) => parts.join("/").replace(/\/+/g, "/");
const allocate = (size: number) => new Bytes(size);
const assert = (holds: unknown) => {
  if (!holds) throw new Error("Assertion failed");
};
const Buffer = {
  alloc: allocate,
  allocUnsafe: allocate,
  from: (text: string) => Bytes.from(text, (it) => it.charCodeAt(0)),
};
const console = { log: printer(1), info: printer(1), error: printer(2), warn: printer(2) };
const MODULES: Record<string, object> = {
  fs,
  process,
  console,
  path: { join, resolve: join },
  assert: Object.assign(assert, { ok: assert }),
  os: { EOL: "\n" },
  readline: { createInterface: () => new Lines() },
};
const module = { exports: {} };

/** Kraj's judge knows these words, and gives no verdict. */
function lack(name: string): never {
  throw new Error(`the browser lacks Node's ${name}`);
}

function require(given: string): unknown {
  const name = given.replace(/^node:/, "");
  if (!NODE.modules.includes(name)) throw new Error(`Cannot find module '${given}'`);
  return MODULES[name] ?? lack(name);
}

function structuredClone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  const clone = (part: unknown) => structuredClone(part, copies);
  if (value instanceof Set) return new Set([...value].map(clone));
  if (value instanceof Map) return new Map([...value].map(([key, it]) => [clone(key), clone(it)]));
  const copy = (Array.isArray(value) ? new Array(value.length) : {}) as Record<string, unknown>;
  copies.set(value, copy);
  for (const [key, part] of Object.entries(value)) copy[key] = clone(part);
  return copy;
}

host.runNextTask = () => {
  const task = tasks.shift();
  if (task) return task();
  process.emit("exit");
  host.exit(process.exitCode);
};

Object.assign(globalThis, {
  global: globalThis,
  __dirname: "/",
  process,
  module,
  require: Object.assign(require, { main: module }),
  console,
  Buffer,
  performance: { now: Date.now },
  queueMicrotask: process.nextTick,
  setTimeout: later,
  setImmediate: later,
  structuredClone: (value: unknown) => structuredClone(value),
});

// Whatever else Node has must not pass for the program's own slip. It may still take the name.
for (const [owner, standIn] of Object.entries({ ...MODULES, Buffer, globalThis })) {
  for (const name of NODE.names[owner]?.filter((it) => !(it in standIn)) ?? []) {
    Object.defineProperty(standIn, name, {
      configurable: true,
      get: () => lack(`${owner}.${name}`),
      set: (value) => Object.defineProperty(standIn, name, { value, writable: true }),
    });
  }
}

export {};
