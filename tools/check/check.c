#include "check/folder.h"
#include "check/one_file.h"
#include "common/subcommand.h"

#include <stdio.h>

static int run(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"at", required_argument, NULL, 'a'}, {"game-dir", required_argument, NULL, 'g'}, {NULL, 0, NULL, 0}};
    Checker checker = {.at = -1};
    const char *game_dir = NULL;
    for (int option; (option = Subcommand_NextOption(argc, argv, "", OPTIONS)) != OPTIONS_END;) {
        if (option == OPTION_MISUSED)
            return STATUS_USAGE;
        if (option == 'g')
            game_dir = optarg;
        else if (!Timeline_Seconds(optarg, &checker.at))
            return Subcommand_Misuse("check", "--at takes seconds, such as 2.5");
    }
    if (optind == argc)
        return Subcommand_Misuse("check", "name a timeline, a rules.ini or a mod's folder");
    Faults of_game = {Faults_Print, stderr, game_dir, 0, 0};
    if (game_dir && !(checker.game = GameData_Read(game_dir, &of_game)))
        return STATUS_FAILED;
    CheckedMod open = {.prefix = NULL};
    for (int i = optind; i < argc; i++) {
        if (Files_IsFolder(argv[i]))
            Folder_Check(&checker, argv[i]);
        else
            OneFile_Check(&checker, argv[i], &open);
    }
    CheckedMod_Close(&open);
    Checker_Free(&checker);
    return checker.has_failed ? STATUS_FAILED : STATUS_OK;
}

const Subcommand check_subcommand = {
    "check", "find the faults in timelines, stories and blend rules",
    "usage: lba2cine check FILE... [--game-dir DIR] [--at SECONDS]\n"
    "\n"
    "Reads each timeline, the scenes that it leads to and the files that they name, and reports\n"
    "every fault with its file and line. Pictures and sounds are decoded as in the game. A file\n"
    "named rules.ini is read as blend rules, and a folder as the game reads its mod folder.\n"
    "A mod's story is checked too, in each of its languages: its variables, conditions, choices,\n"
    "loops and translations. Warnings leave the exit status at 0.\n"
    "\n"
    "  --game-dir DIR   also hold cubes, actors, sounds, zones and shots against that game's files\n"
    "  --at SECONDS     print the state at that instant, a property a line\n"
    "\n"
    "Examples:\n"
    "  lba2cine check my-mod\n"
    "  lba2cine check my-mod --game-dir island\n"
    "  lba2cine check my-mod/gate.ini --at 2.5\n",
    run};
