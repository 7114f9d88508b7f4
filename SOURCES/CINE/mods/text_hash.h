/* 32-bit FNV-1a of text, whatever its line endings. Recordings and saves store it, so it must not change. */
#ifndef CINE_TEXT_HASH_H
#define CINE_TEXT_HASH_H
#include <stdint.h>

#define TEXT_HASH_START 2166136261u

uint32_t TextHash_Add(uint32_t hash, const char *text);

#endif
