/* The files of a game folder, in memory. */
#ifndef ISLAND_GAME_FILES_H
#define ISLAND_GAME_FILES_H
#include "island/archive.h"

enum {
    GAME_MAX_FILES = 32
};

typedef struct {
    const char *name; /* from the folder, with / */
    Blob blob;
} GameFile;

typedef struct {
    GameFile files[GAME_MAX_FILES];
    int count;
} GameFiles;

void GameFiles_Build(GameFiles *game, int rain);
void GameFiles_Free(GameFiles *game);

#endif
