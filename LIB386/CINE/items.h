/* What `game give` can give. */
#ifndef CINE_ITEMS_H
#define CINE_ITEMS_H
#include "CINE/condition.h"

enum {
    VAR_OTHER_MONEY =
        8 /* the game copies the purse here, and its scripts set the other planet's through it */
};

typedef struct {
    const char *name; /* NULL ends the list */
    int32_t var;
    int32_t unit; /* what one of it adds to the variable, as when it is picked up */
    int32_t least, most;
} Item;

extern const Item ITEMS[];

/* Letter case is ignored. Both return NULL if there is none. */
const Item *Item_Named(const char *name);
const Item *Item_InVar(int32_t var);

#endif
