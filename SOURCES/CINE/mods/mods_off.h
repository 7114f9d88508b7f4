/* The mods that the player has switched off: a file in the user folder with a line for each, since the cfg
 * holds too few letters. */
#ifndef CINE_MODS_OFF_H
#define CINE_MODS_OFF_H
#include <stdbool.h>

#define MODS_OFF_FILE "cine-off.txt"

/* Reads the file anew. */
void ModsOff_Read(void);
void ModsOff_Forget(void);
/* As last read. A mod is known by the name of its folder. */
bool ModsOff_Has(const char *mod);
/* Changes the file. Returns false after saying why not. */
bool ModsOff_Set(const char *mod, bool is_off);

#endif
