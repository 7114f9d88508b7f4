/* An input is a hooks file, then a line "====", then the source in which the hooks are sought. */
#include "fuzz/fuzz.h"
#include "patch/marked.h"

#include <stdlib.h>
#include <string.h>

static const char DIVIDER[] = "====\n";

/* Whatever the hooks and the source, taking our lines out gives back every byte. */
static void check_round_trip(const Hooks *hooks, Bytes source) {
    Faults faults = {.file = "source"};
    Bytes clean = Marked_Remove(source);
    Bytes patched = Marked_Insert(clean, hooks->all[0].file, hooks, &faults);
    Bytes reverted = Marked_Remove(patched);
    if (!Bytes_Equal(reverted, clean) || (faults.errors == 0 && Bytes_Equal(patched, clean)))
        abort();
    Bytes_Free(&clean);
    Bytes_Free(&patched);
    Bytes_Free(&reverted);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes input = {0};
    Bytes_Add(&input, (const char *)data, size);
    const char *divider = strstr(input.data, DIVIDER);
    size_t hooks_size = divider ? (size_t)(divider - input.data) : size;
    size_t skip = divider ? hooks_size + strlen(DIVIDER) : size;
    Hooks hooks = {NULL, 0};
    Faults faults = {.file = "hooks"};
    if (Hooks_Parse(&hooks, input.data, hooks_size, &faults) && hooks.count > 0)
        check_round_trip(&hooks, (Bytes){input.data + skip, size - skip, 0});
    Hooks_Free(&hooks);
    Bytes_Free(&input);
    return 0;
}
