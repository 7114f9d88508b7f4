#include "support/random_chain.h"

#include "support/mod.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static char s_text[4096];

#define ADD(...) snprintf(s_text + strlen(s_text), sizeof s_text - strlen(s_text), __VA_ARGS__)

static const struct {
    int32_t x, y, z;
    int32_t still_slot; /* an actor whose own scripts leave him standing, or 0 */
} PLACES[] = {{16384, 0, 6000, 3}, {16384, 0, 6000, 8}, {14000, 256, 15872, 0}};

static void add_act(uint32_t *seed, int32_t cube, int32_t tenths) {
    const int32_t kind = Test_Random(seed, 0, 6), amount = Test_Random(seed, 0, 2);
    ADD("0.%d = ", tenths);
    if (kind == 0)
        ADD("hero move to=%d,0,%d ref=local for=0.1\n", 40 * amount, 70 - 60 * amount);
    else if (kind == 1 && PLACES[cube].still_slot)
        ADD("local modify pos=%d,0,0 ref=local\n", 50 * amount);
    else if (kind == 2)
        ADD("game set cube_var=%d value=%d\n", RANDOM_CHAIN_CUBE_VAR, amount);
    else
        ADD("game set var=%d value=%d\n", Test_Random(seed, 201, 203), amount);
}

static void add_scene(uint32_t *seed, int32_t cube, bool names_map) {
    if (names_map)
        ADD("[map here]\ncube = %d\npos = %d, %d, %d\n", cube, PLACES[cube].x, PLACES[cube].y,
            PLACES[cube].z);
    if (PLACES[cube].still_slot)
        ADD("[actor local]\nslot = %d\n", PLACES[cube].still_slot);
    ADD("[actor hero]\nslot = 0\n[actor guest]\nentity = 14\npos = 9000, 0, 9000\n[timeline]\n");
    for (int32_t tenths = Test_Random(seed, 0, 1); tenths <= 4; tenths += Test_Random(seed, 1, 2))
        add_act(seed, cube, tenths);
}

/* Each leaves a mark that a second run would change. The second shares its done_var with the chain. */
static void add_followers(const char *mod) {
    Mod_Add(mod, "story/plain.ini",
            "[trigger]\nvar = 201\nvalue = 1\n[actor hero]\nslot = 0\n[timeline]\n"
            "0 = hero modify pos=7,0,0 ref=local\n0.1 = game set var=206 value=1\n");
    Mod_Add(mod, "other/once.ini",
            "[trigger]\nvar = 202\nvalue = 2\nonce = yes\ndone_var = 200\n[actor hero]\nslot = 0\n"
            "[timeline]\n0 = hero modify pos=0,0,11 ref=local\n0.1 = game set var=207 value=1\n");
    Mod_Add(mod, "story/after.ini",
            "[trigger]\nvar = 203\nvalue = 1\ndone_var = 208\n[actor hero]\nslot = 0\n"
            "[timeline]\n0 = hero modify pos=13,0,0 ref=local\n0.1 = game set var=209 value=1\n");
}

const char *RandomChain_Make(uint32_t *seed) {
    const char *mod = Scratch_Folder();
    const int32_t count = Test_Random(seed, 2, 4);
    int32_t cube = 0;
    for (int32_t scene = 0; scene < count; scene++) {
        char name[32];
        const bool names_map = scene > 0 && Test_Random(seed, 0, 2) > 0;
        cube = names_map ? Test_Random(seed, 0, 2) : cube;
        s_text[0] = '\0';
        if (scene == 0)
            ADD("[trigger]\nvar = %d\nvalue = 1\nonce = yes\ndone_var = 200\n", RANDOM_CHAIN_START_VAR);
        add_scene(seed, cube, names_map);
        if (scene + 1 < count)
            ADD("0.5 = screen change_scene for=0.%d path=%d.ini\n", Test_Random(seed, 0, 2), scene + 1);
        snprintf(name, sizeof name, "story/%d.ini", scene);
        Mod_Add(mod, name, s_text);
    }
    add_followers(mod);
    return mod;
}
