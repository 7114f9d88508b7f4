#include "support/random_timeline.h"

#include "support/test.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static char text[32768];

#define ADD(...) snprintf(text + strlen(text), sizeof text - strlen(text), __VA_ARGS__)

/* Times and lengths are tenths of a second, so that ties are common. */
static void add_timing(uint32_t *seed, int32_t length) {
    static const char *const EASES[] = {"linear", "smooth", "in", "out", "0.3,-0.6,0.7,1.6"};
    ADD(" for=%d.%d ease=%s", length / 10, length % 10, EASES[Test_Random(seed, 0, 4)]);
}

static const char *const ACTORS[] = {"hero", "local", "guest"};

static const char *other_actor(uint32_t *seed, int32_t actor) {
    return ACTORS[(actor + Test_Random(seed, 1, 2)) % 3];
}

/* Each of these returns whether its act takes the length. */
static bool add_actor_act(uint32_t *seed, int32_t actor) {
    const char *name = ACTORS[actor];
    const int32_t x = Test_Random(seed, 0, 9000), z = Test_Random(seed, 0, 9000),
                  kind = Test_Random(seed, 0, 13);
    if (kind < 2)
        ADD("%s move to=%d,0,%d", name, x, z);
    else if (kind < 4)
        ADD("%s move to=%d,0,%d ref=local", name, x - 4500, z - 4500);
    else if (kind == 4)
        ADD("%s move %s=%d", name, z % 2 ? "beta" : "turn", x);
    else if (kind == 5)
        ADD("%s move to=%s stop=%d", name, other_actor(seed, actor), x / 4);
    else if (kind < 8)
        ADD("%s face actor=%s", name, other_actor(seed, actor));
    else if (kind == 8)
        ADD("%s action anim=%d", name, x % 6);
    else if (kind == 9)
        ADD("%s action anim=%d loops=%d", name, x % 6, z % 2);
    else if (kind == 10)
        ADD("%s modify body=%d", name, actor == 1 ? 0 : x % 2 * 9);
    else if (kind == 11)
        ADD("%s modify spawn pos=%d,0,%d", name, x, z);
    else
        ADD("%s %s", name, kind == 12 || actor == 0 ? "disable" : "modify kill");
    return kind < 8;
}

static bool add_camera_act(uint32_t *seed, const char *name) {
    const int32_t x = Test_Random(seed, 0, 9000), kind = Test_Random(seed, 0, 7);
    if (kind < 2)
        ADD("%s move to=%d,500,4000 beta=%d", name, x, x % 4096);
    else if (kind == 2)
        ADD("%s follow actor=guest", name);
    else if (kind == 3)
        ADD("%s move to=%s height=%d fov=%ddeg", name, ACTORS[x % 3], x / 4, 10 + x / 100);
    else if (kind == 4)
        ADD("%s move turn=%d", name, 2 * x - 9000);
    else if (kind == 5)
        ADD("%s modify distance=%d", name, x);
    else if (kind == 6)
        ADD("%s shake amount=%d", name, x / 5);
    else
        ADD("%s release", name);
    return kind <= 4;
}

static bool add_screen_act(uint32_t *seed) {
    static const char *const ACTS[] = {"tag modify at=guest", "tag modify at=9000,800,4000",
                                       "screen split layout=off",
                                       "screen split layout=grid columns=2 rows=1 follow=hero,side"};
    const int32_t kind = Test_Random(seed, 0, 6);
    if (kind < 4)
        ADD("%s", ACTS[kind]);
    else
        ADD(kind == 4 ? "tag move to=0,-%d" : "screen fade to=%d", Test_Random(seed, 0, 100));
    return kind >= 4;
}

static bool add_other_act(uint32_t *seed) {
    static const char *const ACTS[] = {"game wait", "bell play", "tune play", "tune stop",
                                       "tune stop for=0.7"};
    const int32_t kind = Test_Random(seed, 0, 8), value = Test_Random(seed, 0, 255);
    if (kind < 5)
        ADD("%s", ACTS[kind]);
    else
        ADD("game set %s=%d value=%d", kind == 5 ? "cube_var" : "var", kind == 5 ? 3 : 195 + kind, value);
    return false;
}

static bool add_act(uint32_t *seed, int32_t lane) {
    if (lane < 3)
        return add_actor_act(seed, lane);
    if (lane < 5)
        return add_camera_act(seed, lane == 3 ? "camera" : "side");
    return lane == 5 ? add_screen_act(seed) : add_other_act(seed);
}

/* A lane's moves never overlap, so none fights another. Its last lines may count from the line above. */
static void add_lane(uint32_t *seed, int32_t lane) {
    const int32_t relative = Test_Random(seed, 0, 4);
    bool has_length = false;
    for (int32_t time = Test_Random(seed, 1, 10), left = Test_Random(seed, 1, 6) + relative; left > 0;
         left--) {
        const int32_t length = Test_Random(seed, 0, 12), gap = Test_Random(seed, 0, 2);
        if (left > relative)
            ADD("%d.%d = ", time / 10, time % 10);
        else if (has_length || gap)
            ADD("+0.%d = ", gap);
        else
            ADD("with = ");
        has_length = add_act(seed, lane);
        if (has_length)
            add_timing(seed, length);
        ADD("\n");
        time += length + gap;
    }
}

const char *RandomTimeline_Make(uint32_t *seed) {
    text[0] = '\0';
    ADD("[trigger]\ndone_var=200\n[actor hero]\nslot=0\n[actor local]\nslot=2\n[actor guest]\nentity=1\n"
        "[sound bell]\nsample=1\n[music tune]\ntrack=1\n[camera side]\n[text "
        "tag]\ntext=Here\nat=local\n[timeline]\n");
    for (int32_t lane = 0; lane < 7; lane++)
        add_lane(seed, lane);
    return text;
}
