#include "stage/stage.h"

#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/core/core.h"
#include "CINE/lens.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"
#include "stage/draw.h"
#include "stage/game.h"
#include "stage/hero_keys.h"
#include "stage/scenery.h"
#include "stage/talk.h"

enum {
    FULL_LIFE = 255
};

static CineHost s_host;
static CineViews s_views;

static HostState host_state(void) {
    return (HostState){.clock_ms = (int32_t)g_game.clock_ms,
                       .screen_w = g_game.setup.w,
                       .screen_h = g_game.setup.h,
                       .cube = g_game.cube_number,
                       .outdoors = g_game.cube->exterior,
                       .auto_camera = !g_game.follow.classic,
                       .steering = (g_game.buttons & (STAGE_ORBIT_LEFT | STAGE_ORBIT_RIGHT)) != 0,
                       .camera = g_game.follow.pose,
                       .subject = g_game.actors[SLOT_HERO].stance.at,
                       .usual_pitch = g_game.follow.pose.alpha};
}

static int32_t actor_height(int32_t slot) {
    return StageRoles_Mesh(&g_game.actors[slot])->box.max.y;
}

static CineLanguage language(void) {
    return g_game.language;
}

void Stage_Start(const StageSetup *setup) {
    Director_Stop();
    g_game = (Game){.setup = *setup, .hero_keys = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT}, .show_zones = 1};
    s_host = (CineHost){.state = host_state,
                        .floor_at = Game_Floor,
                        .decor_boxes = Game_DecorBoxes,
                        .zone = Game_Zone,
                        .print = setup->print,
                        .log = setup->log,
                        .user_dir = setup->user_dir,
                        .language = language,
                        .actor_height = actor_height};
    g_game.vars[VAR_LIFE] = FULL_LIFE;
    s_views.count = 0;
    Stage_Resize(setup->w, setup->h);
    Director_Start((CineHosts){.game = &s_host, .players = &PLAYER_HOST, .cutscenes = &CUTSCENE_HOST});
    Game_EnterCube(CUBE_SOUTH, NULL);
}

void Stage_Stop(void) {
    Director_Stop();
    Draw_Free();
}

void Stage_Resize(int32_t w, int32_t h) {
    g_game.setup.w = Fixed_Clamp(w, STAGE_MIN_SIDE, STAGE_MAX_SIDE);
    g_game.setup.h = Fixed_Clamp(h, STAGE_MIN_SIDE, STAGE_MAX_SIDE);
    s_views.count = 0;
}

static uint32_t read_buttons(const StageInput *input) {
    uint32_t buttons = input->buttons | (g_game.scripted_ticks ? g_game.scripted : 0);
    g_game.scripted_ticks -= g_game.scripted_ticks > 0;
    g_game.input = *input;
    PlayerDevices_PollKeys(false);
    for (int32_t key = 0; key < STAGE_KEYS; key++)
        if (g_game.input.keys[key])
            buttons |= HeroKeys_Button(key);
    return buttons;
}

/* Where the director leaves the game's picture standing, its first view is that picture. */
static void choose_views(void) {
    s_views = *Director_Views(false);
    if (s_views.count == 0)
        s_views.count = 1;
    for (int i = 0; !g_game.cube->exterior && i < s_views.count; i++) {
        s_views.view[i].focal = CineView_Lens(&s_views.view[i], false);
        s_views.view[i].region.centre_x -= Lens_RoomScale(s_views.view[i].focal) * LENS_INDOOR_SHIFT;
    }
}

void Stage_Tick(const StageInput *input, int32_t dt_ms) {
    const uint32_t held = read_buttons(input), pressed = held & ~g_game.buttons;
    Director_BeginTick();
    g_game.buttons = held;
    g_game.dt_ms = dt_ms;
    g_game.clock_ms += (uint32_t)dt_ms;
    if (g_game.next_cube != GAME_NONE)
        Game_EnterCube(g_game.next_cube, NULL);
    const bool is_in_box = StageTalk_Step(pressed, dt_ms);
    const uint32_t spare = is_in_box ? 0 : pressed;
    Director_PlayCutscene((PlaybackFrame){dt_ms, (spare & STAGE_ACTION) != 0, (spare & STAGE_SKIP) != 0,
                                          (held & STAGE_SKIP) != 0});

    const uint32_t allowed = Playback_Status().locks_controls || is_in_box ? 0 : UINT32_MAX;
    g_game.is_acting = (held & allowed & STAGE_ACTION) != 0;
    if (!g_game.actors[SLOT_HERO].driven)
        Game_Walk(&g_game.actors[SLOT_HERO], held & allowed);
    Game_TakeExit();
    Director_StepPlayers();
    Follow_Step(held & allowed, pressed & allowed);

    Director_Tick();
    choose_views();
    FrameInfo_Present();
}

CinePicture Stage_Draw(void) {
    const CinePicture frame = Draw_Views(&s_views, g_game.setup.w, g_game.setup.h);
    Cutscene_Draw(frame, FIXED_ONE);
    StageTalk_Draw(frame);
    return frame;
}

const CineViews *Stage_Views(void) {
    return &s_views;
}
