#include "CINE/players/players.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* Recolouring stays within the body and the page, and changes no shade. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t page[MODEL_PAGE_SIZE], palette[RECOLOUR_PALETTE_SIZE];
    uint8_t *model = malloc(size + 1), *copy = malloc(size + 1);
    memcpy(model + 1, data, size); /* so that it ends where the block does, even if it is empty */
    memcpy(copy + 1, data, size);
    for (size_t i = 0; i < sizeof palette; i++)
        palette[i] = page[i] = size ? data[i % size] : 0;
    const BodyLook look = {model + 1, size, page, palette, 9};
    const Tint tint = Recolour_Choose(look, PLAYERS_MAX);
    if (tint.ramp < 1 || tint.ramp >= RECOLOUR_RAMP)
        abort();
    Recolour_Model(look, tint, copy + 1);
    for (size_t i = 0; i < size; i++)
        if (copy[i + 1] % RECOLOUR_RAMP != data[i] % RECOLOUR_RAMP)
            abort();
    free(model);
    free(copy);
    return 0;
}
