// What the page and its workers say to each other.

export type Source = { name: string; text: string };

/** With a log, the source was refused. A compiler that takes it gives a module. */
export type Build = { runtime: string; log?: string; module?: WebAssembly.Module };

/** The limits on memory and output are in bytes. */
export type Run = {
  source: Source;
  module?: WebAssembly.Module;
  input: string;
  milliseconds: number;
  memory: number;
  output: number;
};

export type Ran = {
  code: number;
  stopped?: "time" | "memory" | "output";
  stdout: string;
  stderr: string;
  milliseconds: number;
  memory: number;
};

export type Request = { build: Source } | { run: Run };

export type Reply =
  | { fetched: number }
  /** The runtime is ready, and the program's time begins. */
  | { started: true }
  | { done: Build | Ran }
  | { failed: string };
