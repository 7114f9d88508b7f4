/* Puts the files on disk without ever destroying one that is not ours. */
#ifndef ISLAND_GAME_FOLDER_H
#define ISLAND_GAME_FOLDER_H
#include "island/game_files.h"

/* The folder may be missing, empty, or an island written earlier, whole or in part. Anything else in it
   is refused before any change. Returns 0, having said why on standard error, on a refusal or failure. */
int GameFolder_Write(const char *folder, const GameFiles *game);

#endif
