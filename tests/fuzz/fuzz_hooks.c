/* An input is a hooks file, then a line "====", then the source in which the hooks are sought. */
#include "fuzz/fuzz.h"
#include "patch/excerpt.h"
#include "patch/includes.h"
#include "patch/marked.h"
#include "patch/parts.h"
#include "patch/requirements.h"
#include "patch/unhook.h"

#include <stdlib.h>
#include <string.h>

static const char DIVIDER[] = "====\n";

/* Whatever the hooks and the source, taking our lines out gives back every byte. */
static void check_round_trip(const Hooks *hooks, Blob source) {
    Faults faults = {.file = "source"};
    const WrittenHooks written = {hooks->all[0].file, hooks, hooks};
    Blob clean = Unhook_Text(source, &written, &(Faults){.file = "source"});
    Blob patched = Marked_Insert(clean, hooks->all[0].file, hooks, &faults);
    Blob reverted = Unhook_Text(patched, &written, &(Faults){.file = "patched"});
    if (!Blob_Equal(reverted, clean) || (faults.errors == 0 && Blob_Equal(patched, clean)))
        abort();
    Blob_Free(&clean);
    Blob_Free(&patched);
    Blob_Free(&reverted);
}

/* An excerpt has no mark left, so a second one changes nothing. */
static void check_excerpt(const Part *part, Blob source) {
    Blob once = Excerpt_Make(source, part->name, &part->files, &(Faults){.file = "source"});
    Faults faults = {.file = "excerpt"};
    Blob twice = Excerpt_Make(once, part->name, &part->files, &faults);
    if (faults.errors > 0 || once.size > source.size || !Blob_Equal(once, twice))
        abort();
    Blob_Free(&once);
    Blob_Free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Blob input = {0};
    Blob_Add(&input, data, size);
    const char *divider = strstr(Blob_Text(input), DIVIDER);
    size_t hooks_size = divider ? (size_t)(divider - Blob_Text(input)) : size;
    size_t skip = divider ? hooks_size + strlen(DIVIDER) : size;
    Hooks hooks = {NULL, 0};
    Faults faults = {.file = "hooks"};
    if (Hooks_Parse(&hooks, Blob_Text(input), hooks_size, &faults) && hooks.count > 0)
        check_round_trip(&hooks, (Blob){input.data + skip, size - skip, 0});
    Includes_Add(&hooks); /* as is done with an engine's own copy, whatever its faults */
    Hooks_Free(&hooks);

    Requirements requirements = {0};
    if (Requirements_Parse(&requirements, Blob_Text(input), hooks_size, &faults) && requirements.count > 0)
        Requirement_IsMet(requirements.all, (Blob){input.data + skip, size - skip, 0});
    Requirements_Free(&requirements);

    Parts parts = {0};
    if (Parts_Parse(&parts, Blob_Text(input), hooks_size, &faults) && parts.count > 0)
        check_excerpt(parts.all, (Blob){input.data + skip, size - skip, 0});
    Parts_Free(&parts);
    Blob_Free(&input);
    return 0;
}
