#include "CINE/mods/mods.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* A saved state that is accepted is written as a text that reads back as itself. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SavedState state = {0};
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    if (SavedState_Parse(&state, text)) {
        char *written = SavedState_Format(&state);
        char *again = SavedState_Parse(&state, written) ? SavedState_Format(&state) : NULL;
        if (!again || strcmp(written, again) != 0)
            abort();
        free(written);
        free(again);
    }
    SavedState_Free(&state);
    free(text);
    return 0;
}
