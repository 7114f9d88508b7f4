#include "CINE/items.h"

#include "CINE/scan.h"

#include <stddef.h>

/* The inventory has the names that the console's `give` takes. A timeline never takes the hero's last
 * life. */
const Item ITEMS[] = {
    {"money", VAR_MONEY, 1, 0, 999},
    {"keys", VAR_KEYS, 1, 0, 255},
    {"hearts", VAR_LIFE, 5, 1, 255},
    {"magic", VAR_MAGIC, 2, 0, 255},
    {"clover", 251, 1, 0, 10},
    {"holomap", 0, 1, 0, 1},
    {"magicball", 1, 1, 0, 1},
    {"darts", 2, 1, 0, 3},
    {"sendellball", 3, 1, 0, 1},
    {"tunic", 4, 1, 0, 1},
    {"pearl", 5, 1, 0, 1},
    {"pyramidkey", 6, 1, 0, 1},
    {"steeringwheel", 7, 1, 0, 1},
    {"pistol", 9, 1, 0, 1},
    {"sword", 10, 1, 0, 1},
    {"glove", 11, 1, 0, 1},
    {"protopack", 12, 1, 0, 1},
    {"ferryticket", 13, 1, 0, 1},
    {"penguin", 14, 1, 0, 10},
    {"gazogem", 15, 1, 0, 1},
    {"halfmedallion", 16, 1, 0, 1},
    {"gallicacid", 17, 1, 0, 1},
    {"song", 18, 1, 0, 1},
    {"thunderring", 19, 1, 0, 1},
    {"umbrella", 20, 1, 0, 1},
    {"gem", 21, 1, 0, 99},
    {"conch", 22, 1, 0, 1},
    {"blowgun", 23, 1, 0, 1},
    {"routedisc", 24, 1, 0, 1},
    {"lucitart", 25, 1, 0, 1},
    {"radio", 26, 1, 0, 1},
    {"flower", 27, 1, 0, 1},
    {"slate", 28, 1, 0, 1},
    {"translator", 29, 1, 0, 1},
    {"diploma", 30, 1, 0, 1},
    {"knartakey", 31, 1, 0, 1},
    {"supkey", 32, 1, 0, 1},
    {"mosquikey", 33, 1, 0, 1},
    {"blafardkey", 34, 1, 0, 1},
    {"queenkey", 35, 1, 0, 1},
    {"pickaxe", 36, 1, 0, 1},
    {"bourgmestrekey", 37, 1, 0, 1},
    {"bourgmestrenote", 38, 1, 0, 1},
    {"protection", 39, 1, 0, 1},
    {NULL, 0, 0, 0, 0},
};

const Item *Item_Named(const char *name) {
    for (const Item *item = ITEMS; item->name; item++)
        if (Scan_Is(name, item->name))
            return item;
    return NULL;
}

const Item *Item_InVar(int32_t var) {
    for (const Item *item = ITEMS; item->name; item++)
        if (item->var == var)
            return item;
    return NULL;
}
