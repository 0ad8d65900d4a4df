/** C++'s exceptions, which this toolchain lacks. A call to any of them ends the program. */
export const THROWING = ["__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow"];

/** What a compiled program takes from its worker. Its allocator asks for memory through `sbrk`. */
export const IMPORTS = [...THROWING, "__wrap_sbrk"];
