/* A variable or a buffer of the engine. */
#ifndef CINE_WITNESS_REGION_H
#define CINE_WITNESS_REGION_H
#include <stddef.h>
#include <stdint.h>

enum {
    REGION_NAME_SIZE = 96
};

typedef struct {
    char name[REGION_NAME_SIZE];
    uint8_t *bytes;
    size_t size;
    size_t watched;    /* of a variable, up to the next one, so that an overrun is seen too */
    uint8_t *before;   /* those bytes when the turn began */
    unsigned reported; /* a bit for each kind of turn */
    unsigned spoiled;  /* the kinds of turn after which it is filled with rubbish */
} Region;

typedef struct {
    Region *regions;
    size_t count;
} Regions;

#endif
