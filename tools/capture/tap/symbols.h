/* The engine exports nothing, but unless it was stripped its file tells where its variables and functions
 * are. */
#ifndef CINE_TAP_SYMBOLS_H
#define CINE_TAP_SYMBOLS_H
#include <stddef.h>

typedef struct {
    const char *name; /* as the linker knows it */
    size_t size;      /* that a variable must have; 0 for a function */
    void *address;    /* NULL if the program has no such symbol */
} Symbol;

/* Looks in the running program. */
void Symbols_Find(Symbol *symbols, int count);

#endif
