/* What each fuzz_NAME.c defines. It aborts when an input breaks a promise, and otherwise returns 0. */
#ifndef CINE_FUZZ_H
#define CINE_FUZZ_H
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
