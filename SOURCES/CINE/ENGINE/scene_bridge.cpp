/* Timelines in the engine: host_scene.h, and a scene's place in scripts and in saves. */
extern "C" {
#include "CINE/cutscene.h"
#include "CINE/media_file.h"
#include "CINE/playback.h"
#include "CINE/trigger.h"
}

#include "HQR_NAMES.H"

// NOLINTBEGIN(bugprone-suspicious-include)
#include "CINE/ENGINE/scene_actors.cpp"
#include "CINE/ENGINE/scene_keys.cpp"
#include "CINE/ENGINE/scene_music.cpp"
#include "CINE/ENGINE/scene_screen.cpp"
#include "CINE/ENGINE/scene_sound.cpp"
#include "CINE/ENGINE/scene_loop.cpp"
// NOLINTEND(bugprone-suspicious-include)

extern U8 *PtrPrg; /* GERELIFE.CPP */

static struct {
    struct {
        U8 *opcode;
        S16 behaviour; /* the script's start then; another script may change it meanwhile */
    } held[MAX_OBJETS];
    Borrowed *saving;
} s_cine_scene;

/* ---- The world ---- */

static int32_t CineScene_Cube(void) {
    return NumCube;
}

static int CineScene_HasCube(int32_t cube) {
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

static int CineScene_IsIndoors(void) {
    return CubeMode == CUBE_INTERIEUR;
}

static int32_t CineScene_HeroZone(void) {
    return ListObjet[NUM_PERSO].ZoneSce;
}

static int CineScene_IsBusy(void) {
    return CineBridge_State().cutscene || DemoSlide || PLAY_THE_END;
}

static int CineScene_IsHeroDead(void) {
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

static void CineScene_Start(void) {
    static const SceneHost HOST = {
        CineScene_Cube, CineScene_HasCube, CineScene_EnterCube, CineScene_IsIndoors,
        CineScene_HeroZone, CineScene_IsBusy, CineScene_IsHeroDead, CineScene_GetVar,
        CineScene_SetVar, CineCast_HasActor, CineCast_HasEntity, CineCast_HasAnim,
        CineCast_Add, CineCast_Remove, CineCast_Place, CineCast_Point,
        CineCast_Drive, CineCast_Animate, CineCast_Release, CineSound_Load,
        CineSound_Free, CineSound_HasGames, CineSound_Start, CineSound_Stop,
        CineScreen_Font};
    Playback_Attach(&HOST);
}

/* For when the game replaces its scripts, or a clover puts them back to their checkpoint. */
static void CineScene_ForgetScripts(void) {
    memset(s_cine_scene.held, 0, sizeof s_cine_scene.held);
}

static void CineScene_Leave(PlaybackLeave why) {
    Playback_LeaveCube(why);
    CineMusic_GiveBack();
    CineScene_ForgetScripts();
    if (why == LEAVE_FOR_CUBE)
        CineScene_GiveScreen();
}

void Cine_RestartGame(int how) {
    CineScene_Leave(how == -1 ? LEAVE_FOR_LOAD : LEAVE_FOR_NEW_GAME);
}

/* ---- Scripts ---- */

/* A script that goes on is put back on our opcode, which the engine then steps over like any unknown one. */
bool Cine_LifeWaits(U8 slot) {
    U8 *const opcode = s_cine_scene.held[slot].opcode;
    if (opcode) {
        if (Trigger_Holds(slot))
            return true;
        s_cine_scene.held[slot].opcode = NULL;
        if (s_cine_scene.held[slot].behaviour == ListObjet[slot].OffsetLife) {
            PtrPrg = opcode;
            return false;
        }
    }
    if (*PtrPrg != TRIGGER_LIFE_OPCODE || !Trigger_Ask(Playback_Host(), slot))
        return false;
    s_cine_scene.held[slot].opcode = PtrPrg;
    s_cine_scene.held[slot].behaviour = ListObjet[slot].OffsetLife;
    return true;
}

/* ---- Saves ---- */

void Cine_BeforeSave(void) {
    if (!Playback_Status().busy)
        return;
    Borrowed &game = *(s_cine_scene.saving = new Borrowed);
    game.keep(NbObjets)
        .keepBytes(ListObjet, sizeof *ListObjet * MAX_OBJETS)
        .keep(s_cine_cast)
        .keep(PtrLib3DBufferAnim);
    game.keepBytes(ListVarGame, sizeof *ListVarGame * MAX_VARS_GAME).keepBytes(ListVarCube, MAX_VARS_CUBE);
    game.keep(FirstTime).keep(StartYFalling).keep(LastJoyFlag).keep(ActionNormal).keep(Jumping).keep(Pushing);
    game.keep(SearchPtrAnimAction).keep(IndexMapPolyTested).keep(XMap).keep(YMap).keep(ZMap);
    Playback_ShowEnding();
}

void Cine_AfterSave(void) {
    delete s_cine_scene.saving;
    s_cine_scene.saving = NULL;
}
