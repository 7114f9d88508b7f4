#include "support/tutorial.h"

#include "support/manual.h"
#include "support/mod.h"
#include "support/scratch.h"

#include <string.h>

static const char *const FILES[TUTORIAL_FILES] = {"ferry/mod.ini",  "ferry/meet.ini",   "ferry/bard.ini",
                                                  "ferry/plan.ini", "ferry/thanks.ini", "ferry/lang/fr.ini"};

const char *Tutorial_Listing(int index) {
    return Manual_Examples("modding", index + 1) + strlen(Manual_Examples("modding", index));
}

const char *Tutorial_Mods(int count) {
    const char *mods = Scratch_Folder();
    for (int i = 0; i < count && i < TUTORIAL_FILES; i++)
        Mod_Add(mods, FILES[i], Tutorial_Listing(i));
    return mods;
}
