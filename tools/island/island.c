/* lba2cine island: writes the test island. */
#include "island/island.h"

#include "common/memory.h"
#include "common/subcommand.h"
#include "common/system.h"
#include "island/game_folder.h"

#include <stdio.h>
#include <stdlib.h>

int Island_Write(const char *folder, int rain) {
    GameFiles game;
    GameFiles_Build(&game, rain);
    const bool ok = GameFolder_Write(folder, &game);
    GameFiles_Free(&game);
    return ok;
}

/* The user folder goes beside the island, whose own folder may hold nothing else. */
static void say_how_to_play(const char *folder) {
    char *real = System_RealPath(folder), *beside = Memory_Format("%s-user", real ? real : folder);
    char *game_dir = System_ShellWord(real ? real : folder), *user_dir = System_ShellWord(beside);
    printf("Wrote the test island to %s. Play it with:\n\n    lba2cc --game-dir %s --user-dir %s\n\n"
           "Without --user-dir, the island's autosave would replace that of your own game.\n",
           folder, game_dir, user_dir);
    free(user_dir);
    free(game_dir);
    free(beside);
    free(real);
}

static int run(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"rain", no_argument, NULL, 'r'}, {NULL, 0, NULL, 0}};
    bool rain = false;
    for (int option; (option = Subcommand_NextOption(argc, argv, "", OPTIONS)) != OPTIONS_END; rain = true)
        if (option == OPTION_MISUSED)
            return STATUS_USAGE;
    const char *folder = argv[optind];
    if (!folder || !*folder)
        return Subcommand_Misuse(argv[0], "name the folder to write");
    if (argv[optind + 1])
        return Subcommand_Misuse(argv[0], "one folder only, but got '%s' and '%s'", folder, argv[optind + 1]);
    if (!Island_Write(folder, rain))
        return STATUS_FAILED;
    say_how_to_play(folder);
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
    "  lba2cine island island && lba2cc --game-dir island --user-dir island-user\n"
    "  lba2cine island --rain wet-island\n",
    run,
};
