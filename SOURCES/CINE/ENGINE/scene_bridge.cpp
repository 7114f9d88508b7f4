/* Timelines in the engine: host_scene.h. */
extern "C" {
#include "CINE/cutscene/cutscene.h"
#include "CINE/media_file.h"
#include "CINE/mods/mods.h"
}

#include "HQR_NAMES.H"

// NOLINTBEGIN(bugprone-suspicious-include)
#include "CINE/ENGINE/scene_checkpoint.cpp"
#include "CINE/ENGINE/scene_scripts.cpp"
#include "CINE/ENGINE/scene_actors.cpp"
#include "CINE/ENGINE/scene_saves.cpp"
#include "CINE/ENGINE/scene_keys.cpp"
#include "CINE/ENGINE/scene_music.cpp"
#include "CINE/ENGINE/scene_screen.cpp"
#include "CINE/ENGINE/scene_sound.cpp"
#include "CINE/ENGINE/scene_loop.cpp"
// NOLINTEND(bugprone-suspicious-include)

static int32_t CineScene_Cube(void) {
    return NumCube;
}

static bool CineScene_HasCube(int32_t cube) {
    return cube >= 0 && cube < MAX_CUBE && cube != NUM_CUBE_PHANTOM &&
           CineBridge_HasEntry(SCENE_HQR_NAME, cube + 1);
}

static void CineScene_EnterCube(int32_t cube) {
    enum {
        AT_ITS_START = 2
    };
    NewCube = cube;
    FlagChgCube = AT_ITS_START;
}

static bool CineScene_IsIndoors(void) {
    return CubeMode == CUBE_INTERIEUR;
}

static int32_t CineScene_HeroZone(void) {
    return ListObjet[NUM_PERSO].ZoneSce;
}

static bool CineScene_IsBusy(void) {
    return CineBridge_State().games_cutscene || DemoSlide || PLAY_THE_END;
}

static bool CineScene_IsHeroDead(void) {
    return ListObjet[NUM_PERSO].LifePoint <= 0;
}

static int32_t CineScene_GetVar(int32_t var) {
    return var < TIMELINE_GAME_VARS ? ListVarGame[var] : ListVarCube[var - TIMELINE_GAME_VARS];
}

static void CineScene_SetVar(int32_t var, int32_t value) {
    if (var < TIMELINE_GAME_VARS)
        ListVarGame[var] = static_cast<S16>(value);
    else
        ListVarCube[var - TIMELINE_GAME_VARS] = static_cast<U8>(value);
}

static const CutsceneHost *CineScene_Host(void) {
    static CutsceneHost host;
    host.cube = CineScene_Cube;
    host.has_cube = CineScene_HasCube;
    host.enter_cube = CineScene_EnterCube;
    host.is_indoors = CineScene_IsIndoors;
    host.hero_zone = CineScene_HeroZone;
    host.is_busy = CineScene_IsBusy;
    host.is_hero_dead = CineScene_IsHeroDead;
    host.get_var = CineScene_GetVar;
    host.set_var = CineScene_SetVar;
    host.state_folder = CineSaves_StateFolder;
    host.make_state_folder = CineSaves_MakeStateFolder;
    host.has_actor = CineCast_HasActor;
    host.has_entity = CineCast_HasEntity;
    host.has_anim = CineCast_HasAnim;
    host.add_actor = CineCast_Add;
    host.remove_actor = CineCast_Remove;
    host.actor_place = CineCast_Place;
    host.actor_point = CineCast_Point;
    host.drive_actor = CineCast_Drive;
    host.animate_actor = CineCast_Animate;
    host.release_actor = CineCast_Release;
    host.load_audio = CineSound_Load;
    host.free_audio = CineSound_Free;
    host.has_game_sound = CineSound_HasGames;
    host.start_sound = CineSound_Start;
    host.stop_sound = CineSound_Stop;
    host.font = CineScreen_Font;
    return &host;
}

static void CineScene_Leave(LeaveCause why) {
    Cutscene_LeaveCube(why);
    CineMusic_GiveBack();
    CineCheckpoint_Forget();
    if (why == LEAVE_FOR_CUBE)
        CineScene_GiveScreen();
}

void Cine_RestartGame(int how) {
    CineScene_Leave(how == -1 ? LEAVE_FOR_LOAD : LEAVE_FOR_NEW_GAME);
}
