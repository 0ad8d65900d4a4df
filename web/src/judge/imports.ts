// What a compiled program takes from its worker, because the toolchain lacks it.

/** C++'s exceptions. A call to any of them ends the program. */
export const THROWING = ["__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow"];

/** `widened_sizes.ts` adds calls to this function. */
export const WIDENED = "__kraj_widened";

const OVERFLOWS = ["add", "sub", "mul", "negate", "divrem"];

/** A checked build calls these. Each has its words, which are GCC's where the desktop has that check. */
export const CHECKS = Object.fromEntries([
  ...OVERFLOWS.map((it) => [`__ubsan_handle_${it}_overflow`, "signed integer overflow"] as const),
  ["__ubsan_handle_out_of_bounds", "index out of bounds"],
  [WIDENED, "a 32-bit size was widened"],
]);

/** The allocator asks for memory through `sbrk`. */
export const IMPORTS = [...THROWING, ...Object.keys(CHECKS), "__wrap_sbrk", "system"];

/** A checked build exports the address of this number: the program's own line that ran last. */
export const LINE = "__kraj_line";
