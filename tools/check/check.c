#include "CINE/rules.h"
#include "CINE/scan.h"
#include "CINE/scene_chain.h"
#include "check/instant.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/subcommand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t at; /* milliseconds, or -1 */
    int failed;
    FileList said; /* a scene that several chains reach is reported once */
    char *done_var_owners[TIMELINE_GAME_VARS];
} Check;

static void say_once(void *user, const char *message) {
    Check *check = user;
    for (size_t i = 0; i < check->said.count; i++)
        if (strcmp(check->said.names[i], message) == 0)
            return;
    Files_AddToList(&check->said, Memory_Format("%s", message));
    fprintf(stderr, "%s\n", message);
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

static void check_timeline(Check *check, const char *path, Faults *faults) {
    SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
    const int fine = SceneChain_Load(chain, path, NULL, faults);
    const Timeline *timeline = &chain->scenes[0].timeline;
    claim_done_var(check, &chain->scenes[0], faults);
    if (fine && check->at >= 0)
        Instant_Print(timeline, check->at);
    else if (fine)
        printf("%s: fine, %d act%s in %d.%03d s\n", path, timeline->act_count,
               timeline->act_count == 1 ? "" : "s", timeline->duration / 1000, timeline->duration % 1000);
    SceneChain_Free(chain);
    free(chain);
}

static void check_file(Check *check, const char *path) {
    Faults faults = {say_once, check, path, 0, 0};
    if (Scan_Is(path + ModPath_FolderLength(path), "rules.ini")) {
        BlendRules *rules = Memory_Resize(NULL, 1, sizeof *rules);
        if (BlendRules_Read(rules, path, &faults))
            printf("%s: fine, %d rule%s\n", path, rules->count, rules->count == 1 ? "" : "s");
        free(rules);
    } else {
        check_timeline(check, path, &faults);
    }
    check->failed |= faults.errors > 0;
}

/* Looks where the game looks: in the folder, and one level down. Returns how many files it found. */
static int check_folder(Check *check, const char *folder, int depth) {
    FileList list = {NULL, 0};
    int found = 0;
    if (!Files_List(folder, &list))
        check->failed = !Files_Complain(folder);
    for (size_t i = 0; i < list.count; i++) {
        char *path = Files_Join(folder, list.names[i]);
        if (Files_IsFolder(path)) {
            found += depth > 0 && list.names[i][0] != '.' ? check_folder(check, path, depth - 1) : 0;
        } else if (ModPath_IsIni(list.names[i])) {
            check_file(check, path);
            found++;
        }
        free(path);
    }
    Files_FreeList(&list);
    return found;
}

static void check_path(Check *check, const char *path) {
    if (!Files_IsFolder(path)) {
        check_file(check, path);
    } else if (!check_folder(check, path, 1)) {
        fprintf(stderr, "%s: this folder holds no .ini file\n", path);
        check->failed = 1;
    }
}

static int run(int argc, char **argv) {
    Check check = {.at = -1};
    int count = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--at") == 0 || strncmp(argv[i], "--at=", 5) == 0) {
            const char *seconds = argv[i][4] ? argv[i] + 5 : argv[++i];
            if (!seconds || !Timeline_Seconds(seconds, &check.at))
                return Subcommand_Misuse("check", "--at takes seconds, such as 2.5");
        } else if (argv[i][0] == '-') {
            return Subcommand_Misuse("check", "unknown option '%s'", argv[i]);
        } else {
            argv[count++] = argv[i];
        }
    }
    if (count == 0)
        return Subcommand_Misuse("check", "name a timeline, a rules.ini or a mod's folder");
    for (int i = 0; i < count; i++)
        check_path(&check, argv[i]);
    Files_FreeList(&check.said);
    for (int i = 0; i < TIMELINE_GAME_VARS; i++)
        free(check.done_var_owners[i]);
    return check.failed ? STATUS_FAILED : STATUS_OK;
}

const Subcommand check_subcommand = {
    "check", "find the faults in timelines and blend rules",
    "usage: lba2cine check FILE... [--at SECONDS]\n"
    "\n"
    "Reads each timeline, the scenes that it leads to and the files that they name, and reports\n"
    "every fault with its file and line. A file named rules.ini is read as blend rules, and a\n"
    "folder as a mod folder. Warnings leave the exit status at 0.\n"
    "\n"
    "  --at SECONDS   print the state at that instant, a property a line\n"
    "\n"
    "Examples:\n"
    "  lba2cine check my-mod\n"
    "  lba2cine check my-mod/gate.ini --at 2.5\n",
    run};
