/* lba2cine island: writes the test island. */
#include "island/island.h"

#include "common/subcommand.h"
#include "island/game_folder.h"

#include <stdio.h>
#include <string.h>

int Island_Write(const char *folder, int rain) {
    GameFiles game;
    GameFiles_Build(&game, rain);
    const int ok = GameFolder_Write(folder, &game);
    GameFiles_Free(&game);
    return ok;
}

static int Run(int argc, char **argv) {
    const char *folder = NULL;
    int rain = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--rain") == 0)
            rain = 1;
        else if (argv[i][0] == '-')
            return Subcommand_Misuse(argv[0], "unknown option '%s'", argv[i]);
        else if (folder)
            return Subcommand_Misuse(argv[0], "one folder only, but got '%s' and '%s'", folder, argv[i]);
        else
            folder = argv[i];
    }
    if (!folder || !*folder)
        return Subcommand_Misuse(argv[0], "name the folder to write");
    if (!Island_Write(folder, rain))
        return STATUS_FAILED;
    printf("Wrote the test island to %s. Give that folder to the engine's --game-dir.\n", folder);
    return STATUS_OK;
}

const Subcommand island_subcommand = {
    "island",
    "write the test island, a game folder that the engine plays",
    "usage: lba2cine island [--rain] DIR\n"
    "\n"
    "Writes a small, complete game that the engine plays with or without our patch. It needs no\n"
    "retail data, and its bytes are the same on every run and platform. DIR must be new, empty, or\n"
    "an island written earlier and not changed since.\n"
    "\n"
    "Options:\n"
    "  --rain   the same world, in the rain\n"
    "\n"
    "Examples:\n"
    "  lba2cine island island\n"
    "  lba2cine island --rain wet-island\n",
    Run,
};
