/* The stage's own console lines. Most are the engine's, so that one route plays on both. */
#include "stage/game.h"

#include "CINE/commands.h"
#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/scan.h"
#include "stage/stage.h"

#include <stdlib.h>
#include <string.h>

static int scan_button(const char **text, uint32_t *buttons) {
    static const struct {
        const char *name;
        uint32_t button;
    } NAMES[] = {{"none", 0},
                 {"up", PLAYER_UP},
                 {"down", PLAYER_DOWN},
                 {"left", PLAYER_LEFT},
                 {"right", PLAYER_RIGHT},
                 {"action", STAGE_ACTION},
                 {"center", STAGE_CENTER},
                 {"run", STAGE_RUN}};
    for (int i = 0; i < WORLD_COUNT(NAMES); i++)
        if (Scan_Word(text, NAMES[i].name)) {
            *buttons |= NAMES[i].button;
            return 1;
        }
    char *end;
    const long long mask = strtoll(*text, &end, 0);
    if (end == *text || mask < 0 || mask > UINT32_MAX)
        return 0;
    *text = end;
    *buttons |= (uint32_t)mask;
    return 1;
}

static int run_input(const char *rest) {
    uint32_t buttons = 0;
    int32_t ticks = 1;
    do {
        if (!scan_button(&rest, &buttons))
            return 0;
    } while (Scan_Symbol(&rest, '+') || Scan_Symbol(&rest, ','));
    if (!Scan_AtEnd(rest) && !Scan_IntegerIn(rest, 0, INT32_MAX, &ticks))
        return 0;
    g_game.scripted = buttons;
    g_game.scripted_ticks = ticks;
    return 1;
}

static int run_teleport(const char *rest) {
    Stance *hero = &g_game.actors[SLOT_HERO].stance, to = *hero;
    if (!Scan_Decimal(&rest, 0, &to.at.x) || !Scan_Decimal(&rest, 0, &to.at.y) ||
        !Scan_Decimal(&rest, 0, &to.at.z) ||
        !World_Inside((WorldArea){0, 0, WORLD_CUBE, WORLD_CUBE}, to.at.x, to.at.z) ||
        (!Scan_AtEnd(rest) && !Scan_IntegerIn(rest, -ANGLE_TURN, ANGLE_TURN, &to.beta)))
        return 0;
    *hero = (Stance){{to.at.x, Game_Ground(to.at.x, to.at.z), to.at.z}, Angle_Wrap(to.beta)};
    Follow_Restart();
    Director_Handoff(HANDOFF_TELEPORT, 0);
    return 1;
}

static int run_cube(const char *rest) {
    int32_t number;
    if (!Scan_IntegerIn(rest, CUBE_SOUTH, CUBE_ROOM, &number))
        return 0;
    Game_EnterCube(number, NULL);
    return 1;
}

static int run_vargame(const char *rest) {
    int32_t var;
    if (!Scan_Decimal(&rest, 0, &var) || var < 0 || var >= TIMELINE_GAME_VARS ||
        (!Scan_AtEnd(rest) && !Scan_IntegerIn(rest, INT16_MIN, INT16_MAX, &g_game.vars[var])))
        return 0;
    Message_Print("vargame %d = %d", (int)var, (int)g_game.vars[var]);
    return 1;
}

static int run_cam_follow(const char *rest) {
    int32_t on;
    if (!Scan_Switch(rest, &on))
        return 0;
    g_game.follow.classic = !on;
    return 1;
}

static int run_zones(const char *rest) {
    int32_t on = !g_game.show_zones;
    if (!Scan_AtEnd(rest) && !Scan_Switch(rest, &on))
        return 0;
    g_game.show_zones = on;
    return 1;
}

static int run_language(const char *rest) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        if (Scan_Is(rest, Language_Code((CineLanguage)language))) {
            g_game.language = (CineLanguage)language;
            return 1;
        }
    }
    return 0;
}

static int run_where(const char *rest) {
    const Stance hero = g_game.actors[SLOT_HERO].stance;
    if (!Scan_AtEnd(rest))
        return 0;
    Message_Print("cube %d, hero at %d %d %d, heading %d", (int)g_game.cube_number, (int)hero.at.x,
                  (int)hero.at.y, (int)hero.at.z, (int)hero.beta);
    return 1;
}

int Stage_Run(const char *line) {
    static const struct {
        const char *name, *usage;
        int (*run)(const char *rest);
    } COMMANDS[] = {
        {"input", "up|down|left|right|run|action|center|none[+...] [TICKS]", run_input},
        {"teleport", "X Y Z [HEADING], with X and Z from 0 to 32767", run_teleport},
        {"cube", "0|1|2", run_cube},
        {"vargame", "0..255 [VALUE]", run_vargame},
        {"cam_follow", "0|1", run_cam_follow},
        {"zones", "[0|1]", run_zones},
        {"language", "en|fr|de|es|it|pt", run_language},
        {"where", "", run_where},
    };
    for (int i = 0; i < WORLD_COUNT(COMMANDS); i++) {
        if (!Scan_Word(&line, COMMANDS[i].name))
            continue;
        if (COMMANDS[i].run(line))
            return 1;
        Message_Print("usage: %s %s", COMMANDS[i].name, COMMANDS[i].usage);
        return 0;
    }
    return Scan_AtEnd(line) || Commands_Run(line + strspn(line, " \t"));
}
