// Stands before every C and C++ program, so that it imports the function which ticks.ts calls.

#ifdef __wasm__
__attribute__((import_module("env"), import_name("tick"))) int __kraj_tick(void);
__attribute__((export_name("keeps_tick"))) int __kraj_keep_tick(void) { return __kraj_tick(); }
#endif
