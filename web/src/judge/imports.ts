// What a compiled program takes from its worker, because the toolchain lacks it.

/** C++'s exceptions. A call to any of them ends the program. */
export const THROWING = ["__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow"];

const OVERFLOWS = ["add", "sub", "mul", "negate", "divrem"];

/** A checked build calls these. Each has the words that GCC's checked build prints on the desktop. */
export const CHECKS = Object.fromEntries([
  ...OVERFLOWS.map((it) => [`__ubsan_handle_${it}_overflow`, "signed integer overflow"] as const),
  ["__ubsan_handle_out_of_bounds", "index out of bounds"],
]);

/** The allocator asks for memory through `sbrk`. */
export const IMPORTS = [...THROWING, ...Object.keys(CHECKS), "__wrap_sbrk", "system"];

/** A checked build exports the address of this number: the program's own line that ran last. */
export const LINE = "__kraj_line";
