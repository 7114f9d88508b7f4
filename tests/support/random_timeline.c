#include "support/random_timeline.h"

#include "support/test.h"

#include <stdio.h>
#include <string.h>

static char text[16384];

#define ADD(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

/* Times and lengths are tenths of a second, so that ties are common. */
static void add_timing(uint32_t *seed, int32_t length) {
    static const char *const EASES[] = {"linear", "smooth", "in", "out", "0.3,-0.6,0.7,1.6"};
    ADD(" for=%d.%d ease=%s\n", length / 10, length % 10, EASES[Test_Random(seed, 0, 4)]);
}

static void add_actor_act(uint32_t *seed, const char *name, int32_t length) {
    const int32_t x = Test_Random(seed, 0, 9000), z = Test_Random(seed, 0, 9000),
                  kind = Test_Random(seed, 0, 8);
    if (kind < 2)
        ADD("%s move to=%d,0,%d", name, x, z);
    else if (kind < 4)
        ADD("%s move to=%d,0,%d ref=local", name, x - 4500, z - 4500);
    else if (kind == 4)
        ADD("%s move beta=%d", name, x);
    else if (kind == 5)
        ADD("%s action anim=%d\n", name, x % 6);
    else if (kind == 6)
        ADD("%s modify spawn pos=%d,0,%d\n", name, x, z);
    else
        ADD("%s %s\n", name, kind == 7 || strcmp(name, "hero") == 0 ? "disable" : "modify kill");
    if (kind <= 4)
        add_timing(seed, length);
}

static void add_camera_act(uint32_t *seed, int32_t length) {
    const int32_t x = Test_Random(seed, 0, 9000), kind = Test_Random(seed, 0, 4);
    if (kind < 2)
        ADD("camera move to=%d,500,4000 beta=%d", x, x);
    else if (kind == 2)
        ADD("camera follow actor=guest");
    else if (kind == 3)
        ADD("camera modify distance=%d\n", x);
    else
        ADD("camera release\n");
    if (kind <= 2)
        add_timing(seed, length);
}

static void add_other_act(uint32_t *seed) {
    static const char *const ACTS[] = {"game wait", "bell play", "tune play", "tune stop"};
    const int32_t kind = Test_Random(seed, 0, 7), value = Test_Random(seed, 0, 255);
    if (kind < 4)
        ADD("%s\n", ACTS[kind]);
    else
        ADD("game set %s=%d value=%d\n", kind == 4 ? "cube_var" : "var", kind == 4 ? 3 : 196 + kind, value);
}

const char *RandomTimeline_Make(uint32_t *seed) {
    static const char *const ACTORS[] = {"hero", "local", "guest"};
    text[0] = '\0';
    ADD("[trigger]\ndone_var=200\n[actor hero]\nslot=0\n[actor local]\nslot=2\n[actor guest]\nentity=1\n"
        "[sound bell]\nsample=1\n[music tune]\ntrack=1\n[timeline]\n");
    for (int lane = 0; lane < 5; lane++) {
        for (int32_t time = Test_Random(seed, 1, 10), count = Test_Random(seed, 1, 10); count > 0; count--) {
            const int32_t length = Test_Random(seed, 0, 12);
            ADD("%d.%d = ", time / 10, time % 10);
            if (lane < 3)
                add_actor_act(seed, ACTORS[lane], length);
            else if (lane == 3)
                add_camera_act(seed, length);
            else
                add_other_act(seed);
            time += length + Test_Random(seed, 0, 2);
        }
    }
    return text;
}
