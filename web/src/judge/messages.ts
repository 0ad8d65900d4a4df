// What the page and its workers say to each other. `src/judge/browser.rs` is the other side.

/** A source, with all that is needed to build it. */
export type Project = {
  runtime: Language;
  name: string;
  text: string;
  /** More files, by their paths. */
  files: Record<string, string>;
  /** The compiler's commands. The source builds if any of them builds it. */
  builds: string[];
  /** True if the program must report bad indexes and overflows. */
  isChecked: boolean;
};

/** Why the runtime, and perhaps not the program, has failed. There is then no verdict. */
export type Unsupported =
  { kind: "library" | "runtime"; words: string } | { kind: "depth" | "exception" | "build" };

/**
 * The result of a build. A log means that the source was refused. A compiler that accepts the
 * source gives a module.
 */
export type Build = {
  runtime: string;
  log?: string;
  unsupported?: Unsupported;
  module?: WebAssembly.Module;
};

/** One run of a program. The limits on memory and output are in bytes. */
export type Run = {
  project: Project;
  module?: WebAssembly.Module;
  input: string;
  milliseconds: number;
  memory: number;
  output: number;
  /** If this is given, the run is recorded as this JSON asks. */
  recording?: string;
};

export type Ran = {
  code: number;
  stopped?: "time" | "memory" | "output";
  unsupported?: Unsupported;
  stdout: string;
  stderr: string;
  milliseconds: number;
  memory: number;
  /** The JSON of a recorded run. */
  recording?: string;
};

export type Request = { build: Project } | { run: Run };

export type Reply =
  | { fetched: number }
  /** The runtime is ready, and the time of the build or the run begins. */
  | { started: true }
  | { done: Build | Ran }
  | { failed: string };
