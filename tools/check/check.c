#include "CINE/mods/mods.h"
#include "CINE/scan.h"
#include "CINE/scene_chain.h"
#include "check/decoding.h"
#include "check/game_numbers.h"
#include "check/instant.h"
#include "common/memory.h"
#include "common/subcommand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t at;     /* milliseconds, or -1 */
    GameData *game; /* NULL without --game-dir */
    bool has_failed;
    FileList said; /* a scene that several chains reach is reported once */
    Decoding decoding;
    char *done_var_owners[TIMELINE_GAME_VARS];
} Check;

static bool is_listed(const FileList *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->names[i], text) == 0)
            return true;
    return false;
}

static void say_once(void *user, const char *message) {
    Check *check = user;
    if (is_listed(&check->said, message))
        return;
    Files_AddToList(&check->said, Memory_Format("%s", message));
    fprintf(stderr, "%s\n", message);
}

/* A shell's wildcard can hand over any name. */
static void print_fine(const char *path) {
    char *name = Memory_Format("%s", path);
    Faults_MakePrintable(name);
    printf("%s: fine, ", name);
    free(name);
}

static void claim_done_var(Check *check, const ChainScene *scene, Faults *faults) {
    const TimelineTrigger *trigger = &scene->timeline.trigger;
    if (!trigger->line || trigger->done_var == TIMELINE_NONE)
        return;
    char **owner = &check->done_var_owners[trigger->done_var];
    if (!*owner)
        *owner = Memory_Format("%s", scene->path);
    else if (strcmp(*owner, scene->path) != 0)
        Faults_Warning(faults, trigger->line, "done_var %d is also that of %s", trigger->done_var, *owner);
}

/* Adds the later scenes of its chain to `reached`, unless that is NULL. */
static void check_timeline(Check *check, const char *path, FileList *reached) {
    Faults faults = {say_once, check, path, 0, 0};
    const ChainDecoder decoder = Decoding_Decoder(&check->decoding);
    SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
    check->decoding.faults = &faults;
    const bool is_fine = SceneChain_Load(chain, path, &decoder, &faults) &&
                         (!check->game || GameNumbers_CheckChain(check->game, chain, &faults));
    faults.file = path;
    check->decoding.faults = NULL;
    const Timeline *timeline = &chain->scenes[0].timeline;
    claim_done_var(check, &chain->scenes[0], &faults);
    for (int32_t i = 1; reached && i < chain->scene_count; i++)
        Files_AddToList(reached, Memory_Format("%s", chain->scenes[i].path));
    if (!is_fine) {
        check->has_failed = true;
    } else if (check->at >= 0) {
        Instant_Print(timeline, check->at);
    } else {
        print_fine(path);
        printf("%d act%s in %d.%03d s\n", timeline->act_count, timeline->act_count == 1 ? "" : "s",
               timeline->duration / 1000, timeline->duration % 1000);
    }
    SceneChain_Free(chain);
    free(chain);
}

static void pass_rules(Check *check, const char *path, const BlendRules *rules) {
    Faults faults = {say_once, check, path, 0, 0};
    if (check->game)
        GameNumbers_CheckRules(check->game, rules, &faults);
    print_fine(path);
    printf("%d rule%s\n", rules->count, rules->count == 1 ? "" : "s");
}

static void check_rules(Check *check, const char *path) {
    Faults faults = {say_once, check, path, 0, 0};
    BlendRules *rules = Memory_Resize(NULL, 1, sizeof *rules);
    if (BlendRules_Read(rules, path, &faults))
        pass_rules(check, path, rules);
    else
        check->has_failed = true;
    free(rules);
}

static void warn_of_trigger_below(Check *check, const ModCutscene *scene, const char *folder) {
    Faults faults = {say_once, check, scene->path, 0, 0};
    Faults_Warning(
        &faults, scene->when.line,
        "if '%.200s' is one mod, this trigger never fires: the game reads only the scenes at a mod's top",
        folder);
}

/* A folder with scenes at its top is most likely one mod. Its subfolders then hold parts of its chains, which
   may name files above them, and so are not checked a second time on their own. */
static void check_scenes(Check *check, const ModFolder *mods, const char *folder) {
    FileList reached = {NULL, 0};
    bool is_one_mod = false;
    for (int32_t i = 0; i < mods->cutscene_count; i++) {
        if (!*mods->cutscenes[i].mod) {
            is_one_mod = !Scan_Is(folder + ModPath_FolderLength(folder), "cine");
            check_timeline(check, mods->cutscenes[i].path, &reached);
        }
    }
    for (int32_t i = 0; i < mods->cutscene_count; i++) {
        const ModCutscene *scene = &mods->cutscenes[i];
        if (*scene->mod && is_one_mod && ModCutscene_StartsItself(scene))
            warn_of_trigger_below(check, scene, folder);
        if (*scene->mod && (ModCutscene_StartsItself(scene) || !is_listed(&reached, scene->path)))
            check_timeline(check, scene->path, NULL);
    }
    Files_FreeList(&reached);
}

static void check_folder(Check *check, char *folder) {
    Faults faults = {say_once, check, folder, 0, 0};
    ModFolder mods;
    for (size_t end = strlen(folder); end > 1 && ModPath_FolderLength(folder) == end; end--)
        folder[end - 1] = '\0';
    if (ModFolder_Read(&mods, folder, &faults) && mods.cutscene_count == 0 && mods.rules_count == 0)
        Faults_Error(&faults, 0, "this folder holds no .ini file");
    if (faults.errors > 0)
        check->has_failed = true;
    check_scenes(check, &mods, folder);
    for (int32_t i = 0; i < mods.rules_count; i++)
        if (mods.rules_files[i].rules)
            pass_rules(check, mods.rules_files[i].path, mods.rules_files[i].rules);
    ModFolder_Free(&mods);
}

static void check_path(Check *check, char *path) {
    if (Files_IsFolder(path))
        check_folder(check, path);
    else if (Scan_Is(path + ModPath_FolderLength(path), "rules.ini"))
        check_rules(check, path);
    else
        check_timeline(check, path, NULL);
}

static int run(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"at", required_argument, NULL, 'a'}, {"game-dir", required_argument, NULL, 'g'}, {NULL, 0, NULL, 0}};
    Check check = {.at = -1};
    const char *game_dir = NULL;
    for (int option; (option = Subcommand_NextOption(argc, argv, "", OPTIONS)) != OPTIONS_END;) {
        if (option == OPTION_MISUSED)
            return STATUS_USAGE;
        if (option == 'g')
            game_dir = optarg;
        else if (!Timeline_Seconds(optarg, &check.at))
            return Subcommand_Misuse("check", "--at takes seconds, such as 2.5");
    }
    if (optind == argc)
        return Subcommand_Misuse("check", "name a timeline, a rules.ini or a mod's folder");
    Faults of_game = {Faults_Print, stderr, game_dir, 0, 0};
    if (game_dir && !(check.game = GameData_Read(game_dir, &of_game)))
        return STATUS_FAILED;
    for (int i = optind; i < argc; i++)
        check_path(&check, argv[i]);
    GameData_Free(check.game);
    Files_FreeList(&check.said);
    Files_FreeList(&check.decoding.passed);
    for (int i = 0; i < TIMELINE_GAME_VARS; i++)
        free(check.done_var_owners[i]);
    return check.has_failed ? STATUS_FAILED : STATUS_OK;
}

const Subcommand check_subcommand = {
    "check", "find the faults in timelines and blend rules",
    "usage: lba2cine check FILE... [--game-dir DIR] [--at SECONDS]\n"
    "\n"
    "Reads each timeline, the scenes that it leads to and the files that they name, and reports\n"
    "every fault with its file and line. Pictures and sounds are decoded as in the game. A file\n"
    "named rules.ini is read as blend rules, and a folder as the game reads its mod folder.\n"
    "Warnings leave the exit status at 0.\n"
    "\n"
    "  --game-dir DIR   also hold cubes, actors, sounds, zones and shots against that game's files\n"
    "  --at SECONDS     print the state at that instant, a property a line\n"
    "\n"
    "Examples:\n"
    "  lba2cine check my-mod\n"
    "  lba2cine check my-mod --game-dir island\n"
    "  lba2cine check my-mod/gate.ini --at 2.5\n",
    run};
