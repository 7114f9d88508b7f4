#include "fuzz/fuzz.h"
#include "game/game.h"
#include "support/packed_archive.h"

#include <stdlib.h>

enum {
    ENTRIES = 45
};

static void check_number(void *user, int32_t number) {
    (void)user;
    if (number < 0 || number > UINT16_MAX)
        abort();
}

static void read_as_everything(Blob file) {
    Faults faults = {.file = "game"};
    Hqr archive;
    Hqr_Take(&archive, "a.hqr", file, &faults);
    GameCube cube;
    if (GameCube_Read(&cube, &archive, 0, &faults) &&
        (cube.actor_count > GAME_MAX_ACTORS || cube.zone_count > GAME_MAX_ZONES))
        abort();
    GameEntities entities;
    GameEntities_Read(&entities, &archive, &faults);
    for (int32_t entity = -1; entity < 40; entity++)
        GameEntities_List(&entities, entity, entity % 2 ? ENTITY_BODY : ENTITY_ANIM, check_number, NULL);
    GameEntities_Free(&entities);
    GameGround ground = {0};
    GameGround_Take(&ground, archive, &faults);
    for (int32_t at = -40000; at < 70000; at += 4099)
        if (abs(GameGround_Height(&ground, &cube, at, 32767 - at, &faults)) > 2 * INT16_MAX)
            abort();
    GameGround_Free(&ground);
}

/* The input is read as an archive, and then as what the entries of a sound archive hold. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Blob input = {0};
    Blob_Add(&input, data, size);
    const Blob entries[ENTRIES] = {[0] = input, [1] = input, [ENTRIES - 1] = input};
    read_as_everything(PackedArchive_Make(entries, ENTRIES, 0));
    read_as_everything(input);
    return 0;
}
