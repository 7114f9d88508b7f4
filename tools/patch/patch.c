/* `lba2cine patch`: its command line. */
#include "CINE/faults.h"
#include "common/data.h"
#include "common/memory.h"
#include "common/subcommand.h"
#include "patch/actions.h"
#include "patch/narrow.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    APPLY,
    REVERT,
    STATUS,
    DIFF
} Action;

static const char *const ACTIONS[] = {"apply", "revert", "status", "diff", NULL};

typedef struct {
    Action action;
    const char *engine, *from, *only;
    const char **hook_files; /* up to a NULL */
    bool force;
} Request;

static int read_action(Request *request, const char *word) {
    for (request->action = APPLY; ACTIONS[request->action]; request->action++)
        if (strcmp(word, ACTIONS[request->action]) == 0)
            return STATUS_OK;
    Hint hint;
    return Subcommand_Misuse("patch", "no action named '%s'%s", word, Hint_Among(&hint, word, ACTIONS));
}

static int read_request(Request *request, int argc, char **argv) {
    static const struct option OPTIONS[] = {{"hooks", required_argument, NULL, 'h'},
                                            {"from", required_argument, NULL, 'd'},
                                            {"only", required_argument, NULL, 'o'},
                                            {"force", no_argument, NULL, 'f'},
                                            {NULL, 0, NULL, 0}};
    int hook_count = 0;
    for (int option; (option = Subcommand_NextOption(argc, argv, "", OPTIONS)) != OPTIONS_END;) {
        if (option == 'h')
            request->hook_files[hook_count++] = optarg;
        else if (option == 'd')
            request->from = optarg;
        else if (option == 'o')
            request->only = optarg;
        else if (option == 'f')
            request->force = true;
        else
            return STATUS_USAGE;
    }
    request->hook_files[hook_count] = NULL;
    if (argc - optind < 2)
        return Subcommand_Misuse("patch", "expected apply, revert, status or diff, and the engine's folder");
    if (argc - optind > 2)
        return Subcommand_Misuse("patch", "'%s' is one word too many; quote a path with spaces",
                                 argv[optind + 2]);
    request->engine = argv[optind + 1];
    const int status = read_action(request, argv[optind]);
    if (status == STATUS_OK && request->action == REVERT && request->only)
        return Subcommand_Misuse("patch", "revert takes out everything, so it takes no --only");
    return status;
}

static int act(const Request *request, const Survey *survey) {
    switch (request->action) {
    case APPLY:
        return Patch_Apply(survey, request->force);
    case REVERT:
        return Patch_Revert(survey, request->force);
    case STATUS:
        return Patch_Status(survey);
    default:
        return Patch_Diff(survey);
    }
}

/* `status` holds an engine against the part that it was patched with. */
static bool choose_part(const Request *request, PatchSet *set) {
    const char *part = request->only;
    if (!part && request->action == STATUS)
        part = Narrow_InstalledPart(set, request->engine);
    return !part || Narrow_ToPart(set, part);
}

static int serve(const Request *request, const char *from) {
    PatchSet set;
    int status = STATUS_FAILED;
    if (PatchSet_Load(&set, from, request->hook_files) && choose_part(request, &set)) {
        Survey survey;
        if (Survey_Take(&survey, request->engine, &set, request->action != REVERT))
            status = act(request, &survey);
        Survey_Free(&survey);
    }
    PatchSet_Free(&set);
    return status;
}

static int run(int argc, char **argv) {
    Request request = {.hook_files = Memory_Resize(NULL, (size_t)argc, sizeof(char *))};
    int status = read_request(&request, argc, argv);
    if (status == STATUS_OK) {
        char *from = request.from ? Memory_Format("%s", request.from) : Data_Path("");
        status = from ? serve(&request, from) : STATUS_FAILED;
        free(from);
    }
    free(request.hook_files);
    return status;
}

const Subcommand patch_subcommand = {
    "patch", "put lba2cine into a checkout of the engine, or take it out",
    "usage: lba2cine patch apply|revert|status|diff ENGINE_DIR [OPTION...]\n"
    "\n"
    "  apply          insert the hooks and copy our sources in, or upgrade an older patch;\n"
    "                 if any hook does not fit, name it and change nothing\n"
    "  revert         take both out, keeping your own edits\n"
    "  status         say whether the patch is applied, and whether its hooks fit\n"
    "  diff           print the whole patch, for `git apply`\n"
    "\n"
    "Options:\n"
    "  --only blend   take only the camera blend, which needs neither inih nor libpng\n"
    "  --hooks FILE   use these hooks instead of the standard ones; may be repeated\n"
    "  --from DIR     take the patch set from this checkout of lba2cine\n"
    "  --force        replace or remove our copies and marked lines even if you edited them\n"
    "\n"
    "Examples:\n"
    "  lba2cine patch apply ~/lba2-classic-community\n"
    "  lba2cine patch diff ~/lba2-classic-community --only blend > blend.diff\n",
    run};
