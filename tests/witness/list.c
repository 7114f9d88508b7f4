#include "witness/list.h"

#include <string.h>

const char *const TURN_NAMES[TURN_KINDS] = {"views",   "fill",    "subject", "bricks",
                                            "players", "hearing", "overlay", "save"};

unsigned List_TurnNamed(const char *name) {
    for (int i = 0; i < TURN_KINDS; i++)
        if (!strcmp(TURN_NAMES[i], name))
            return 1U << i;
    return 0;
}

bool List_IsAmong(const char *name, const char *names) {
    for (size_t length; (length = strcspn(names, " ")) > 0; names += length + strspn(names + length, " ")) {
        const bool is_prefix = names[length - 1] == '*';
        if (!strncmp(name, names, is_prefix ? length - 1 : length) && (is_prefix || !name[length]))
            return true;
    }
    return false;
}

unsigned List_Excused(const char *name) {
    return List_Turns(name, SCRATCH) | List_Turns(name, CACHE) | List_Turns(name, RESULT);
}

unsigned List_Turns(const char *name, Excuse excuse) {
    unsigned turns = 0;
    for (const ListEntry *entry = LIST; entry < LIST + LIST_COUNT; entry++)
        if (entry->excuse == excuse && List_IsAmong(name, entry->names))
            turns |= entry->turns;
    return turns;
}
