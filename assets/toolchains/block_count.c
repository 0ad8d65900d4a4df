/* Counts the blocks of its own code that a recorded program has run. record_gdb.py is the other side. */

#include <stdint.h>

#define SLOTS (1 << 24)

/* gdb marks the addresses of the program's own functions here, so that the library's do not count. */
char kraj_is_own[SLOTS];
long long kraj_count, kraj_start;

/* gdb stops here, and begins to record. */
void kraj_started(void) {}

/* With -fsanitize-coverage=trace-pc, the compiler calls this in each block. */
void __sanitizer_cov_trace_pc(void) {
  uintptr_t address = (uintptr_t)__builtin_return_address(0);
  if (kraj_is_own[address % SLOTS] && ++kraj_count == kraj_start) kraj_started();
}
