#include "check/number_set.h"
#include "game/game.h"
#include "support/packed_archive.h"
#include "support/test.h"

#include <string.h>

static Faults s_faults = {.file = "game"};

static Hqr archive_of(const Blob *entries, int32_t count, int method) {
    Hqr archive;
    assert_true(Hqr_Take(&archive, "a.hqr", PackedArchive_Make(entries, count, method), &s_faults));
    return archive;
}

TEST(whatever_is_packed_comes_out_the_same) {
    uint32_t seed = 15;
    for (int round = 0; round < 90; round++) {
        Blob plain = Blob_Filled((size_t)Test_Random(&seed, 1, round % 2 ? 40 : 9000), 0);
        for (size_t i = 0; i < plain.size; i++)
            plain.data[i] =
                i >= 4096 && round % 4 ? plain.data[i - 4096] : (uint8_t)Test_Random(&seed, 0, round);
        Hqr archive = archive_of(&plain, 1, round);
        Blob unpacked = Hqr_Unpack(&archive, 0, &s_faults);
        assert_true(Blob_Equal(plain, unpacked));
        Blob_Free(&unpacked);
        Blob_Free(&plain);
        Hqr_Close(&archive);
    }
}

/* Of "ab" and then one copy. NULL if it is refused. */
static const char *unpacked(int32_t size, int32_t method, int32_t copy) {
    static char text[32];
    Blob file = {0};
    PUT32(&file, 8, 23, size, 5);
    PUT16(&file, method);
    PUT8(&file, 3, 'a', 'b', copy, copy >> 8);
    Hqr archive;
    assert_true(Hqr_Take(&archive, "a.hqr", file, &s_faults));
    Blob plain = Hqr_Unpack(&archive, 0, &s_faults);
    const char *result = plain.data ? memcpy(text, plain.data, plain.size + 1) : NULL;
    Blob_Free(&plain);
    Hqr_Close(&archive);
    return result;
}

TEST(the_methods_differ_in_their_shortest_copy) {
    assert_string_equal(unpacked(7, 1, 0x13), "abababa");
    assert_string_equal(unpacked(8, 2, 0x13), "abababab");
    assert_string_equal(unpacked(4, 2, 0x0F), "abbb");
}

TEST(a_damaged_entry_is_refused) {
    assert_null(unpacked(8, 1, 0x13));
    assert_null(unpacked(7, 1, 0x23));
    assert_null(unpacked(7, 3, 0x13));
    assert_null(unpacked(INT32_MAX, 1, 0x13));
}

TEST(an_archive_that_is_cut_anywhere_is_refused_or_loses_its_last_entries) {
    Blob entries[] = {Blob_Filled(30, 1), {0}, Blob_Filled(30, 2)};
    Blob whole = PackedArchive_Make(entries, 3, 0);
    for (size_t size = 0; size <= whole.size; size++) {
        Blob part = {0};
        Blob_Add(&part, whole.data, size);
        Hqr archive;
        Hqr_Take(&archive, "a.hqr", part, &s_faults);
        assert_int_equal(Hqr_Has(&archive, 2), size == whole.size);
        assert_false(Hqr_Has(&archive, 1) || Hqr_Has(&archive, 3) || Hqr_Has(&archive, -1));
        Hqr_Close(&archive);
    }
    Blob_Free(&whole);
    Blob_Free(&entries[0]);
    Blob_Free(&entries[2]);
}

static void add_actor(Blob *scene, int32_t flags, int32_t entity) {
    PUT32(scene, flags);
    PUT16(scene, entity);
    Blob_Join(scene, Blob_Filled(flags & 0x40000 ? 38 : 32, 0x55));
    PUT8(scene, 3, 0, 9, 9, 9, 1, 0, 9);
}

TEST(an_animated_sprite_has_six_more_bytes_and_a_cube_cut_short_is_refused) {
    Blob entries[2] = {{0}}, *scene = &entries[1];
    PUT8(scene, 2, 7, 8, 0, 0, 1);
    Blob_Join(scene, Blob_Filled(56, 0x55));
    PUT16(scene, 0, 0, 3);
    add_actor(scene, 0x40400, -1);
    add_actor(scene, 0, 300);
    PUT16(scene, 0, 0, 1);
    Blob_Join(scene, Blob_Filled(56, 0x55));
    PUT16(scene, 2, 41);
    for (const size_t whole = scene->size; scene->size > 0; scene->size--) {
        Hqr archive = archive_of(entries, 2, (int)scene->size);
        GameCube cube;
        assert_int_equal(GameCube_Read(&cube, &archive, 0, &s_faults), scene->size == whole);
        Hqr_Close(&archive);
        if (scene->size < whole)
            continue;
        assert_true(cube.is_outdoors && cube.actors[1].is_sprite && !cube.actors[2].is_sprite);
        assert_int_equal(cube.actors[2].entity, 300);
        assert_int_equal(cube.zones[0].number, 41);
    }
    Blob_Free(scene);
}

static void add_number(void *set, int32_t number) {
    NumberSet_Add(set, number);
}

TEST(a_bodys_box_and_an_animations_sounds_are_passed_over) {
    Blob entries[45] = {{0}}, *bank = &entries[44];
    PUT32(bank, 8, 8 + 19 + 6 + 11 + 7 + 1);
    PUT8(bank, 1, 4, 17, 0, 0, 1, 14, 255, 255, 3, 3, 1, 1, 255, 255, 3, 3, 1, 1);
    PUT8(bank, 1, 0, 4, 0, 0, 0);
    PUT8(bank, 3, 44, 1, 8, 0, 0, 1, 6, 255, 3, 1);
    PUT8(bank, 3, 255, 0, 4, 0, 0, 0, 255);
    Hqr archive = archive_of(entries, 45, 0);
    GameEntities entities;
    NumberSet bodies = {0}, anims = {0};
    assert_true(GameEntities_Read(&entities, &archive, &s_faults));
    assert_false(GameEntities_Has(&entities, 1));
    GameEntities_List(&entities, 0, ENTITY_BODY, add_number, &bodies);
    GameEntities_List(&entities, 0, ENTITY_ANIM, add_number, &anims);
    assert_string_equal(NumberSet_Text(&bodies), "0 and 4");
    assert_string_equal(NumberSet_Text(&anims), "255 and 300");
    GameEntities_Free(&entities);
    Hqr_Close(&archive);
    Blob_Free(bank);
}

/* One corner is raised, which the middle of the cell feels only if the diagonal runs through it. */
TEST(the_ground_follows_each_cells_diagonal_into_a_neighbouring_cube) {
    for (int other_diagonal = 0; other_diagonal < 2; other_diagonal++) {
        Blob entries[8] = {Blob_Filled(256, 0), [5] = Blob_Filled(32768, 0), [7] = Blob_Filled(8450, 0)};
        entries[0].data[4 * 16 + 3] = 128 + 1;
        Blob_Set16(&entries[5], (size_t)(2 * 64 + 1) * 8 + 2, other_diagonal);
        Blob_Set16(&entries[7], (size_t)(2 * 65 + 1) * 2, 1024);
        GameGround ground = {0};
        const GameCube here = {.map_x = 3, .map_z = 4}, next = {.map_x = 4, .map_z = 3};
        assert_true(GameGround_Take(&ground, archive_of(entries, 8, other_diagonal), &s_faults));
        assert_int_equal(GameGround_Height(&ground, &here, 768, 1280, &s_faults), other_diagonal ? 0 : 512);
        assert_int_equal(GameGround_Height(&ground, &next, 640 - 32768, 1088 + 32768, &s_faults),
                         other_diagonal ? 640 : 768);
        assert_int_equal(GameGround_Height(&ground, &next, 512, 1024, &s_faults), 0);
        GameGround_Free(&ground);
        for (int i = 0; i < 8; i++)
            Blob_Free(&entries[i]);
    }
}

TEST(valid_numbers_are_given_as_ranges_however_many) {
    NumberSet set = {0};
    assert_string_equal(NumberSet_Text(&set), "none");
    static const int32_t SOME[] = {0, 1, 2, 5, 6, 9, 10, 11, -1, NUMBER_SET_SIZE};
    for (size_t i = 0; i < sizeof SOME / sizeof *SOME; i++)
        NumberSet_Add(&set, SOME[i]);
    assert_string_equal(NumberSet_Text(&set), "0 to 2, 5, 6 and 9 to 11");
    for (int32_t number = 60001; number < NUMBER_SET_SIZE; number += 2)
        NumberSet_Add(&set, number);
    assert_non_null(strstr(NumberSet_Text(&set), " and more, up to 65535"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_packed_comes_out_the_same),
        cmocka_unit_test(the_methods_differ_in_their_shortest_copy),
        cmocka_unit_test(a_damaged_entry_is_refused),
        cmocka_unit_test(an_archive_that_is_cut_anywhere_is_refused_or_loses_its_last_entries),
        cmocka_unit_test(an_animated_sprite_has_six_more_bytes_and_a_cube_cut_short_is_refused),
        cmocka_unit_test(a_bodys_box_and_an_animations_sounds_are_passed_over),
        cmocka_unit_test(the_ground_follows_each_cells_diagonal_into_a_neighbouring_cube),
        cmocka_unit_test(valid_numbers_are_given_as_ranges_however_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
