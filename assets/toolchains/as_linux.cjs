// Makes Node behave as on the judge, which is Linux. There, this is loaded before the program.
// Windows and macOS start with `node as_linux.cjs main.js`, which runs the program in a worker,
// because only a worker's stack can be made as deep.

const fs = require("node:fs");
const { Worker, isMainThread } = require("node:worker_threads");

/** @param {string} program */
function startWorker(program) {
  const options = {
    execArgv: ["--require", __filename],
    resourceLimits: { stackSizeMb: 64 },
    // Without it, Node would end the worker's input at once.
    stdin: true,
  };
  new Worker(program, options)
    .on("error", (error) => console.error(error))
    .on("exit", (code) => {
      process.exitCode = code;
    });
}

/** Node's own stream tells of "close" for a pipe, but not for a file, which the input is here. */
function replaceInput() {
  /** @type {fs.ReadStream | undefined} */
  let input;
  Object.defineProperty(process, "stdin", {
    get: () => (input ??= fs.createReadStream("", { fd: 0 })),
  });
}

/**
 * A worker's own streams go through the main thread, and an exit would lose what is on its way.
 * @param {NodeJS.WriteStream} stream
 * @param {number} fd
 */
function writeDirectly(stream, fd) {
  stream._writev = (pieces, done) => {
    for (const { chunk } of pieces) fs.writeFileSync(fd, chunk);
    done();
  };
  Object.assign(stream, { fd });
}

if (require.main === module) {
  startWorker(process.argv[2] ?? "");
} else {
  replaceInput();
}

if (!isMainThread) {
  Object.defineProperty(process, "platform", { value: "linux" });
  Object.defineProperty(require("node:os"), "EOL", { value: "\n" });
  writeDirectly(process.stdout, 1);
  writeDirectly(process.stderr, 2);
}
