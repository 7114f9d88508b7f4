/* The files of a mod that the game never comes to read. */
#ifndef CINE_CHECK_UNREAD_H
#define CINE_CHECK_UNREAD_H
#include "check/plot.h"

/* In a mod that has a trigger, warns of each scene to which none leads. */
void Unread_CheckScenes(const Plot *plot);
/* Warns of each translation with a wrong name or place, and of each such scene in a subfolder. `prefix` is
 * the mod's folder with its slash, or "". Without a mod.ini a subfolder may be another mod, so its scenes
 * then count only if the mod uses one of them. */
void Unread_CheckSubfolders(const Plot *plot, const char *prefix);

#endif
