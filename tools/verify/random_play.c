/* A play is a row of beats. Each may move the hero, change his state or the camera's, change what we show,
 * and open a menu, and then gives him input until the next.
 *
 * Chance is drawn once a statement, since compilers differ in the order in which they work out arguments. */
#include "verify/random_play.h"

#include "CINE/fixed.h"

#include <stdio.h>
#include <string.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))
#define ONE_OF(maker, array) ((array)[roll(maker, 0, COUNT(array) - 1)])

enum {
    SIM_STEP_MS = 16, /* the engine counts `input` in these */
    TURN = 4096,
    NEAR = 700, /* from an actor, to talk to him */
    FIRST_EXTRA_PLAYER = 2,
    LAST_PLAYER = 4,
    /* Scancodes. */
    KEY_P = 19,
    KEY_TAB = 43, /* the holomap; its other key, H, is kept from the game while the second keys are in use */
    KEY_F4 = 61,
    KEY_CTRL = 224,
    KEY_SHIFT = 225,
    /* Game variables. */
    VAR_HOLOMAP = 0,
    VAR_CLOVERS = 251,
    CTRL_POLLS = 22,
    SPARE_POLLS = 8
};

/* The engine holds 8 keys at most, and a menu takes two. */
static const char *const CLOSING_KEYS[] = {"esc", "enter", "esc", "esc", "enter", "esc"};

typedef struct {
    Play *play;
    const Survey *survey;
    uint64_t chance;
    int32_t tick, length; /* of this beat */
    int32_t last_player;
    bool is_split, has_left_cube, wants_to_talk;
} Maker;

/* From low to high inclusive, by SplitMix64. */
static int32_t roll(Maker *maker, int32_t low, int32_t high) {
    uint64_t bits = maker->chance += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return low + (int32_t)((bits ^ bits >> 31) % (uint64_t)(high - low + 1));
}

static bool percent(Maker *maker, int32_t share) {
    return roll(maker, 1, 100) <= share;
}

#define SAY(maker, ...) Play_Add((maker)->play, (maker)->tick, __VA_ARGS__)

/* A menu or a box stops the ticks while the polls go on, and no one can say when a script will open one. So
 * each beat sets keys that are due only after more polls than it has ticks, and the next beat calls them off.
 * They are as far apart, so that none reaches the game itself, which Esc would end. */
static void set_closing_keys(Maker *maker) {
    const int32_t gap = maker->length + CTRL_POLLS + SPARE_POLLS;
    PlayLine *line = SAY(maker, "key off");
    for (int32_t i = 0; i < COUNT(CLOSING_KEYS); i++) {
        const size_t used = strlen(line->text);
        snprintf(line->text + used, sizeof line->text - used, "; key %s 3 %d", CLOSING_KEYS[i],
                 (i + 1) * gap);
    }
    if (maker->play->patience < (COUNT(CLOSING_KEYS) + 1) * gap)
        maker->play->patience = (COUNT(CLOSING_KEYS) + 1) * gap;
}

/* ---- The hero ---- */

static void teleport(Maker *maker, CinePoint to, int32_t heading) {
    SAY(maker, "teleport %d %d %d %d", Fixed_Clamp(to.x, 0, SURVEY_CUBE_SIZE - 1), to.y,
        Fixed_Clamp(to.z, 0, SURVEY_CUBE_SIZE - 1), heading);
}

/* A zone's box says little of its floor, so the height is that of whoever stands nearest. */
static int32_t height_near(const Survey *survey, CinePoint place) {
    CinePoint nearest = survey->start;
    for (int32_t i = 0; i < survey->actor_count; i++)
        if (CinePoint_Distance(survey->actors[i].at, place) < CinePoint_Distance(nearest, place))
            nearest = survey->actors[i].at;
    return nearest.y;
}

static void go_to_zone(Maker *maker) {
    const Survey *survey = maker->survey;
    const SurveyZone *zone = &survey->zones[roll(maker, 0, survey->zone_count - 1)];
    if (zone->kind != SURVEY_ZONE_CAMERA && zone->kind != SURVEY_ZONE_SIGN) /* those get a second chance */
        zone = &survey->zones[roll(maker, 0, survey->zone_count - 1)];
    CinePoint place = zone->low;
    place.x = roll(maker, zone->low.x, zone->high.x);
    place.z = roll(maker, zone->low.z, zone->high.z);
    place.y = Fixed_Clamp(height_near(survey, place), zone->low.y, zone->high.y);
    teleport(maker, place, roll(maker, 0, TURN - 1));
    maker->has_left_cube = zone->kind == SURVEY_ZONE_EXIT;
    maker->wants_to_talk = zone->kind == SURVEY_ZONE_SIGN;
}

static void go_to_actor(Maker *maker) {
    static const CinePoint AHEAD[] = {{0, 0, NEAR}, {NEAR, 0, 0}, {0, 0, -NEAR}, {-NEAR, 0, 0}};
    const CinePoint at = maker->survey->actors[roll(maker, 0, maker->survey->actor_count - 1)].at;
    const int32_t quarter = roll(maker, 0, 3);
    teleport(maker, (CinePoint){at.x - AHEAD[quarter].x, at.y, at.z - AHEAD[quarter].z}, quarter * TURN / 4);
    maker->wants_to_talk = percent(maker, 50);
}

static void move_hero(Maker *maker) {
    const int32_t where = roll(maker, 1, 100);
    maker->wants_to_talk = false;
    if (maker->has_left_cube || where <= 3) {
        SAY(maker, "cube %d", maker->survey->cube);
        maker->has_left_cube = false;
    } else if (where <= 35 && maker->survey->zone_count) {
        go_to_zone(maker);
    } else if (where <= 55 && maker->survey->actor_count) {
        go_to_actor(maker);
    } else if (where <= 60) {
        teleport(maker, maker->survey->start, roll(maker, 0, TURN - 1));
    }
}

static void change_hero(Maker *maker) {
    static const int32_t BEHAVIOURS[] = {0, 0, 1, 1, 1, 2, 2, 3, 4}; /* 4 is the protopack */
    static const int32_t WEAPONS[] = {1,  1,  2, 9,
                                      10, 11, 23}; /* each is also the variable that says he has it */
    if (percent(maker, 25)) {
        const int32_t weapon = ONE_OF(maker, WEAPONS);
        SAY(maker, "vargame %d 1; weapon %d", weapon, weapon);
    }
    if (percent(maker, 30))
        SAY(maker, "behaviour %d", ONE_OF(maker, BEHAVIOURS));
}

/* The flags of `input`: 0x200 centres the camera, 0x400000 turns it, and the two after that change its
 * level. */
static void give_input(Maker *maker) {
    static const char *const MOVES[] = {"up", "up", "up", "up+left", "up+right", "down", "left", "right"};
    static const char *const ACTS[] = {"action", "search", "throw", "throw", "esquive"};
    static const char *const HANDOFFS[] = {"0x200", "0x200", "0x400000", "0x400000", "0x800000", "0x1000000"};
    const int32_t steps = 1 + maker->length * maker->play->step / SIM_STEP_MS;
    const struct { int32_t share, longest; } events[] = {{85, steps}, {40, steps}, {45, steps}, {60, 1}};
    const char *flags[COUNT(events)];
    flags[0] = maker->wants_to_talk ? "search" : ONE_OF(maker, MOVES);
    flags[1] = ONE_OF(maker, MOVES);
    flags[2] = ONE_OF(maker, ACTS);
    flags[3] = ONE_OF(maker, HANDOFFS);
    char list[PLAY_LINE_SIZE] = "";
    for (int32_t i = 0; i < COUNT(events); i++) {
        const int32_t start = roll(maker, 0, i ? steps / 2 : 1);
        const int32_t length = roll(maker, (events[i].longest + 1) / 2, events[i].longest);
        const size_t used = strlen(list);
        if (percent(maker, events[i].share))
            snprintf(list + used, sizeof list - used, "/%d:%s:%d", start, flags[i], length);
    }
    if (*list)
        SAY(maker, "input seq %s", list + 1);
}

/* ---- The camera, and what we show ---- */

static void change_camera(Maker *maker) {
    static const char *const SETTINGS[] = {"cam_follow 0", "cam_follow 1", "cam_follow 1",
                                           "cam_ground 0", "cam_ground 1", "cam_hold_angle 0",
                                           "horizon 0",    "horizon 1",    "cam_hold_angle 1",
                                           "cam_blend 0",  "cam_blend 1",  "cam_blend 1"};
    if (percent(maker, 20))
        SAY(maker, "%s", ONE_OF(maker, SETTINGS));
    if (percent(maker, 20)) {
        const int32_t yaw = roll(maker, -60, 60);
        const int32_t pitch = roll(maker, -6, 6);
        SAY(maker, "camnudge %d %d %d", yaw, pitch, roll(maker, 1, maker->length));
    }
}

/* A blend lasts about a beat at any step, so that many end in plain sight. */
static void choose_blend(Maker *maker, int32_t beat_ticks) {
    static const char *const CURVES[] = {"smooth", "smooth", "linear", "in", "out", "0.3,-0.6,0.6,1.6"};
    const int32_t frames = beat_ticks * maker->play->step / SIM_STEP_MS;
    SAY(maker, "cam_follow %d", percent(maker, 70) ? 1 : 0);
    SAY(maker, "cam_blend_dur %d", roll(maker, 2 + frames / 4, 2 + frames));
    SAY(maker, "cam_blend_ease %s", ONE_OF(maker, CURVES));
    maker->play->is_plain = percent(maker, 15);
    if (maker->play->is_plain)
        SAY(maker, "cine_shortcuts 0");
    if (percent(maker, 70))
        SAY(maker, "cam_blend_classic 1");
    if (percent(maker, 70))
        SAY(maker, "cam_blend_interior 1");
}

static void take_views_away(Maker *maker) {
    for (; maker->last_player >= FIRST_EXTRA_PLAYER; maker->last_player--)
        SAY(maker, "player remove %d", maker->last_player);
    SAY(maker, "split off");
    maker->is_split = false;
}

static void change_views(Maker *maker) {
    static const char *const LAYOUTS[] = {
        "grid 2 1",         "grid 1 2",       "grid 2 2", "grid 3 2", "grid 4 4",
        "horizontal 2 2 1", "vertical 2 2 1", "grid 1 1", "voronoi",  "off"};
    static const char *const BUTTONS[] = {"up",   "up+run", "up+left", "up+right+run",
                                          "down", "left",   "regroup"};
    if (percent(maker, maker->is_split ? 45 : 70)) {
        if (maker->is_split)
            take_views_away(maker);
        return;
    }
    maker->is_split = true;
    while (maker->last_player < LAST_PLAYER && percent(maker, 50))
        SAY(maker, "player add %d", ++maker->last_player);
    if (maker->last_player < FIRST_EXTRA_PLAYER || percent(maker, 60))
        SAY(maker, "split %s", ONE_OF(maker, LAYOUTS));
    for (int32_t player = FIRST_EXTRA_PLAYER; player <= maker->last_player; player++)
        SAY(maker, "player hold %d %s", player, ONE_OF(maker, BUTTONS));
}

/* `split follow` is refused for an actor out of sight, so it is given while the survey still holds. */
static void choose_seats(Maker *maker) {
    SAY(maker, "split margin %d", roll(maker, 0, 12));
    for (int32_t view = 1; view <= 4 && maker->survey->actor_count; view++)
        if (percent(maker, view == 1 ? 10 : 40))
            SAY(maker, "split follow %d %d", view,
                maker->survey->actors[roll(maker, 0, maker->survey->actor_count - 1)].slot);
}

/* ---- Menus ---- */

/* The closing keys end each of them. A found object's box is the one dialogue that any cube can show. */
static void open_menu(Maker *maker) {
    static const int32_t KEYS[] = {KEY_CTRL, KEY_CTRL, KEY_SHIFT, KEY_SHIFT, KEY_P, KEY_F4, KEY_TAB};
    static const char *const ITEMS[] = {"holomap", "magicball", "protopack"};
    if (percent(maker, 12)) {
        SAY(maker, "give %s", ONE_OF(maker, ITEMS))->is_modal = true;
        return;
    }
    const int32_t key = ONE_OF(maker, KEYS);
    const int32_t delay = roll(maker, 0, maker->length > 3 ? maker->length - 3 : 0);
    SAY(maker, "key %d %d %d", key, key == KEY_CTRL ? CTRL_POLLS : 2, delay)->menu_tick = maker->tick + delay;
    if (key != KEY_P && percent(maker, 40))
        SAY(maker, "key %s 2 %d", key == KEY_F4 ? "down" : "right", delay + CTRL_POLLS - 4);
}

/* ---- The whole ---- */

static Maker enter_cube(Play *play) {
    Maker maker = {.play = play, .length = 1, .last_player = 1};
    set_closing_keys(&maker);
    SAY(&maker, "cube %d", play->cube);
    return maker;
}

void RandomPlay_MakeSurvey(Play *play, int32_t cube) {
    *play = (Play){.cube = cube, .ticks = 2, .step = SIM_STEP_MS, .w = 320, .h = 200};
    Maker maker = enter_cube(play);
    SAY(&maker, "skipmodals 1");
    maker.tick = 1;
    set_closing_keys(&maker);
    SAY(&maker, "zonelist; cine version");
}

void RandomPlay_Make(Play *play, const Survey *survey, PlayChoice choice) {
    static const int32_t STEPS[] = {16, 7, 40}, DETAILS[] = {3, 3, 3, 2, 1, 0};
    *play = (Play){.cube = survey->cube, .ticks = choice.ticks, .w = choice.w, .h = choice.h};
    play->step = STEPS[(survey->cube + choice.round) % COUNT(STEPS)];
    Maker maker = enter_cube(play);
    maker.survey = survey;
    maker.chance = (uint64_t)choice.seed << 32 | (uint64_t)choice.round << 16 | (uint64_t)survey->cube;
    play->detail = ONE_OF(&maker, DETAILS);

    const int32_t beats = PLAY_MAX_BEATS - 1, usual = (choice.ticks - 1) / beats;
    SAY(&maker, "vargame %d 1; vargame %d 10", VAR_HOLOMAP, VAR_CLOVERS);
    if (percent(&maker, 75))
        SAY(&maker, "godmode 1");
    choose_blend(&maker, usual);
    maker.tick = 1;
    for (int32_t beat = 1; beat <= beats; beat++, maker.tick += maker.length) {
        const int32_t end = 1 + beat * (choice.ticks - 1) / beats;
        maker.length = end - maker.tick - (beat < beats ? roll(&maker, 0, usual / 2) : 0);
        set_closing_keys(&maker);
        if (beat == 1)
            choose_seats(&maker);
        else
            move_hero(&maker);
        change_hero(&maker);
        change_camera(&maker);
        change_views(&maker);
        give_input(&maker);
        if (beat > 1 && percent(&maker, 25))
            open_menu(&maker);
    }
}
