/* The JSON that the engine's `dumpstate` and --dump-state write. */
#ifndef CINE_VERIFY_STATE_DUMP_H
#define CINE_VERIFY_STATE_DUMP_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The number after the first such key from here on, or -1. */
int32_t StateDump_Number(const char *text, const char *key);
/* Cuts out what two runs of one game differ in: the wall clock and the console's lines. */
void StateDump_KeepGame(char *text);
/* If they differ, says where in words of the dump's keys and numbers alone, as in "x of actor 3 is 512, and
 * in the stock engine 480". */
bool StateDump_Differ(const char *stock, const char *patched, char *where, size_t size);

#endif
