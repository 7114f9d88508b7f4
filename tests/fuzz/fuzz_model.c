#include "CINE/players/players.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* Recolouring stays within the body, and changes no shade. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *model = malloc(size + 1);
    memcpy(model + 1, data, size); /* so that it ends where the block does, even if it is empty */
    Recolour_Model(model + 1, size, 9, 4);
    for (size_t i = 0; i < size; i++)
        if (model[i + 1] % RECOLOUR_RAMP != data[i] % RECOLOUR_RAMP)
            abort();
    free(model);
    return 0;
}
