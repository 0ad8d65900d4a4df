// Makes a compiled program call its worker now and then, so that an endless one can be stopped.
//
// Each function and each loop counts a new global down, and at zero calls the import `tick`, which
// gives the next count. Clang's own hook is a call in every block, which doubles a tight loop's time.
// The numbers here are those of WebAssembly's binary format.

const [GLOBAL_SECTION, CODE_SECTION] = [6, 10];
const [LOOP, IF, END, CALL, BRANCH_TABLE, TYPED_SELECT] = [0x03, 0x04, 0x0b, 0x10, 0x0e, 0x1c];
const [GLOBAL_GET, GLOBAL_SET, I32_CONST, F32_CONST, F64_CONST] = [0x23, 0x24, 0x41, 0x43, 0x44];
const [I32_EQZ, I32_SUB, NO_RESULT, I32, MUTABLE] = [0x45, 0x6b, 0x40, 0x7f, 0x01];
const [FIRST_LOAD, LAST_STORE, PREFIX] = [0x28, 0x3e, 0xfc];

/** Instructions that one number follows: blocks, branches, calls, variables, memory and constants. */
const ONE_NUMBER = new Set([
  0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x12, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x3f, 0x40,
  0x41, 0x42, 0xd0, 0xd2,
]);

/** Instructions that two numbers follow, which are the indirect calls. */
const TWO_NUMBERS = new Set([0x11, 0x13]);

/** How many numbers follow each instruction after `PREFIX`: conversions, and copies of memory. */
const AFTER_PREFIX = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  /** Reads a number, which has seven bits in each byte, with the lowest bits first. */
  number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  skipNumbers(count: number): void {
    for (let done = 0; done < count; done++) this.number();
  }

  /** Reads a length, and then that many bytes. */
  sized(): Reader {
    const length = this.number();
    this.at += length;
    return new Reader(this.bytes.subarray(this.at - length, this.at));
  }

  /**
   * Skips an instruction, and returns its code. Clang makes no other instructions than these,
   * unless it is asked to.
   */
  instruction(): number {
    const code = this.byte();
    if (ONE_NUMBER.has(code)) this.skipNumbers(1);
    else if (TWO_NUMBERS.has(code) || (code >= FIRST_LOAD && code <= LAST_STORE))
      this.skipNumbers(2);
    else if (code === BRANCH_TABLE) this.skipNumbers(this.number() + 1);
    else if (code === TYPED_SELECT) this.skipNumbers(this.number());
    else if (code === PREFIX) this.skipNumbers(AFTER_PREFIX[this.number()] ?? 0);
    else if (code === F32_CONST) this.at += 4;
    else if (code === F64_CONST) this.at += 8;
    return code;
  }
}

function number(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)];
}

function sized(bytes: number[]): number[] {
  return number(bytes.length).concat(bytes);
}

export async function withTicks(program: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(program));
  const tick = imports.filter((it) => it.kind === "function").findIndex((it) => it.name === "tick");
  const module = new Reader(program);
  module.at = 8;
  const pieces = [Array.from(program.subarray(0, module.at))];
  let counting: number[] = [];
  while (!module.isDone) {
    const [id, section] = [module.byte(), module.sized()];
    let contents = Array.from(section.bytes);
    if (id === GLOBAL_SECTION) {
      // A module always has one global already, which is the stack pointer.
      const count = section.number();
      const counter = [I32, MUTABLE, I32_CONST, 1, END];
      contents = number(count + 1).concat(contents.slice(section.at), counter);
      counting = countDown(number(count), number(tick));
    } else if (id === CODE_SECTION) {
      const bodies = Array.from({ length: section.number() }, () => section.sized());
      contents = number(bodies.length).concat(bodies.flatMap((it) => sized(insert(counting, it))));
    }
    pieces.push([id], sized(contents));
  }
  return WebAssembly.compile(Uint8Array.from(pieces.flat()));
}

function countDown(counter: number[], tick: number[]): number[] {
  const get = [GLOBAL_GET, ...counter];
  const set = [GLOBAL_SET, ...counter];
  const lower = [...get, I32_CONST, 1, I32_SUB, ...set];
  return [...lower, ...get, I32_EQZ, IF, NO_RESULT, CALL, ...tick, ...set, END];
}

/** A function's body, with the instructions at its start and at the start of each of its loops. */
function insert(instructions: number[], body: Reader): number[] {
  // The function's locals come first, each as a count and a type.
  body.skipNumbers(2 * body.number());
  const starts = [body.at];
  while (!body.isDone) {
    if (body.instruction() === LOOP) starts.push(body.at);
  }
  const pieces = [0, ...starts].map((from, index) => body.bytes.subarray(from, starts[index]));
  return pieces.flatMap((piece, index) => (index ? [...instructions, ...piece] : [...piece]));
}
