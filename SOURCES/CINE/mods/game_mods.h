/* The mod folder as the running game holds it. */
#ifndef CINE_GAME_MODS_H
#define CINE_GAME_MODS_H
#include "CINE/core/core.h"
#include "CINE/mods/mod_folder.h"

void Mods_Reset(void);
/* Reads the folder first if cine_dir has changed. What it points to lasts until the next reading. */
const ModFolder *Mods_Get(void);
/* Returns false if a file has a fault. A faulty rules file keeps its last good rules. */
bool Mods_Reload(void);
/* Goes up with each reading, and never back. Ask after Mods_Get. */
uint32_t Mods_Readings(void);
/* Faults that go to the game's log, with their file named from the mod folder. */
Faults Mods_Faults(const char *file);
/* They also go to this function, until it is set to NULL. */
void Mods_ListenToFaults(void (*listener)(const char *message));

typedef struct { /* its texts last until the next reading */
    const char *name;
    bool is_on;
    const char *fault; /* its first error, or "" */
} ModEntry;

/* The mods, those that are off too. Returns false past the last. */
bool Mods_Entry(int32_t index, ModEntry *entry);
/* The choice is kept for later starts, and the folder is read again. */
void Mods_Switch(int32_t index, bool is_on);

/* cine_dir, from the user folder if it is relative. Lasts until the next call. */
const char *Mods_Folder(void);

extern const SettingTable MOD_SETTINGS;

#endif
