// The files in this folder are the part of Node that solutions use to read and write. They run inside
// QuickJS, before the program, and `../javascript.ts` gives them this.

declare const __host: {
  /** This field and the next both hold the whole input, which is ASCII. */
  text: string;
  bytes: ArrayBuffer;
  write(stream: number, text: string): void;
  exit(code: number): void;
  /** Ends the run with no verdict, because the program uses this part of Node. */
  lack(name: string): void;

  // These two are filled in here, and called by the worker.
  runNextTask(): void;
  /** Takes what the program's top level gave, which for a module may be a promise. */
  watch(result: unknown): void;
};
