// The files in this folder are the part of Node that solutions use to read and write. They run inside
// QuickJS, before the program, and `../javascript.ts` gives them the object below.

declare const __host: {
  /** This field and the next both hold the whole input, which is ASCII. */
  text: string;
  bytes: ArrayBuffer;
  write(stream: number, text: string): void;
  exit(code: number): void;
  /** Ends the run with no verdict, because the program uses this part of Node. */
  reportUnsupported(name: string): void;

  // `main.ts` sets these two, and the worker calls them.
  runNextTask(): void;
  /** Takes the program's result. A module's result is a promise, whose failure ends the run. */
  watch(result: unknown): void;
};
