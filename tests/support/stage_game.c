#include "support/stage_game.h"

#include "CINE/cutscene/cutscene.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

char g_said[STAGE_GAME_SAID_SIZE];
const char *g_state_folder;

static void say(const char *line) {
    snprintf(g_said + strlen(g_said), sizeof g_said - strlen(g_said), "%s\n", line);
}

static const char *make_state_folder(void) {
    return g_state_folder;
}

static const char *state_folder(int32_t index) {
    return index == 0 ? g_state_folder : NULL;
}

void StageGame_Start(const char *mod) {
    static CutsceneHost host;
    Stage_Stop();
    g_said[0] = '\0';
    Stage_Start(&(StageSetup){.w = 320, .h = 200, .user_dir = mod, .print = say, .log = say});
    host = *Hosts_Cutscene();
    host.state_folder = state_folder;
    host.make_state_folder = make_state_folder;
    Hosts_Set((CineHosts){.game = Hosts_Game(), .players = Hosts_Players(), .cutscenes = &host});
    g_state_folder = g_state_folder ? g_state_folder : Scratch_Folder();
    assert_true(Stage_Run("cine_dir ."));
}

void StageGame_Pass(int32_t ms) {
    for (; ms > 0; ms -= 20)
        Stage_Tick(&(StageInput){.buttons = 0}, 20);
}

Game StageGame_Save(void) {
    const Game live = g_game;
    Saves_Prepare();
    const Game saved = g_game;
    g_game = live;
    return saved;
}

void StageGame_Load(const char *mod, const Game *saved) {
    StageGame_Start(mod);
    Game_EnterCube(saved->cube_number, NULL);
    Cutscene_LeaveCube(LEAVE_FOR_LOAD);
    memcpy(g_game.vars, saved->vars, sizeof g_game.vars);
    memcpy(g_game.actors, saved->actors, sizeof g_game.actors);
}
