#include "CINE/ENGINE/cutscene/host.h"

#include "CINE/ENGINE/cutscene/actors.h"
#include "CINE/ENGINE/cutscene/belongings.h"
#include "CINE/ENGINE/cutscene/checkpoint.h"
#include "CINE/ENGINE/cutscene/ground.h"
#include "CINE/ENGINE/cutscene/loop.h"
#include "CINE/ENGINE/cutscene/motion.h"
#include "CINE/ENGINE/cutscene/roles.h"
#include "CINE/ENGINE/cutscene/saves.h"
#include "CINE/ENGINE/cutscene/screen.h"
#include "CINE/ENGINE/cutscene/sound.h"
#include "CINE/ENGINE/cutscene/talk.h"
#include "CINE/ENGINE/game.h"

static int32_t CineCutscene_Cube(void) {
    return NumCube;
}

static bool CineCutscene_HasCube(int32_t cube) {
    return cube >= 0 && cube < MAX_CUBE && cube != NUM_CUBE_PHANTOM &&
           CineGame_HasEntry(SCENE_HQR_NAME, cube + 1);
}

static void CineCutscene_EnterCube(int32_t cube) {
    enum {
        AT_ITS_START = 2
    };
    /* The console's `loadbug` leaves this set, and the next change of cube would load that save again. */
    FlagLoadGame = FlagLoadGame && NewCube != -1;
    NewCube = cube;
    FlagChgCube = AT_ITS_START;
}

static bool CineCutscene_IsIndoors(void) {
    return CubeMode == CUBE_INTERIEUR;
}

static int32_t CineCutscene_HeroZone(void) {
    return ListObjet[NUM_PERSO].ZoneSce;
}

static bool CineCutscene_IsBusy(void) {
    return CineGame_State().games_cutscene || DemoSlide || PLAY_THE_END;
}

static bool CineCutscene_IsHeroDead(void) {
    return ListObjet[NUM_PERSO].LifePoint <= 0;
}

static bool CineCutscene_IsHeroActing(void) {
    return ActionNormal == 1;
}

static int32_t CineCutscene_ActorCourse(int32_t slot) {
    const T_OBJET &actor = ListObjet[slot];
    const U32 scripts =
        static_cast<U32>(static_cast<U16>(actor.OffsetLife)) << 8 | static_cast<U8>(actor.LabelTrack);
    return static_cast<int32_t>(scripts << 7 | (actor.Move & 0x7Fu));
}

static int32_t CineCutscene_TalkingAnim(int32_t slot) {
    return ListObjet[slot].AnimDial;
}

const CutsceneHost *CineCutscene_Host(void) {
    static CutsceneHost host;
    host.cube = CineCutscene_Cube;
    host.has_cube = CineCutscene_HasCube;
    host.enter_cube = CineCutscene_EnterCube;
    host.is_indoors = CineCutscene_IsIndoors;
    host.hero_zone = CineCutscene_HeroZone;
    host.is_busy = CineCutscene_IsBusy;
    host.is_hero_dead = CineCutscene_IsHeroDead;
    host.hero_state = CineMotion_OfHero;
    host.terrain_at = CineGround_TerrainAt;
    host.decor = CineGround_Decor;
    host.is_hero_acting = CineCutscene_IsHeroActing;
    host.actor_course = CineCutscene_ActorCourse;
    host.get_var = CineBelongings_Get;
    host.set_var = CineBelongings_Set;
    host.room_in_var = CineBelongings_Room;
    host.show_gift = CineBelongings_ShowGift;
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
    host.anim_length = CineRoles_AnimLength;
    host.talking_anim = CineCutscene_TalkingAnim;
    host.speech_colour = CineTalk_Colour;
    host.has_body = CineRoles_HasBody;
    host.actor_body = CineRoles_Body;
    host.dress_actor = CineRoles_Dress;
    host.load_audio = CineSound_Load;
    host.free_audio = CineSound_Free;
    host.has_game_sound = CineSound_HasGames;
    host.start_sound = CineSound_Start;
    host.stop_sound = CineSound_Stop;
    host.font = CineScreen_Font;
    return &host;
}

void CineCutscene_Leave(LeaveCause why) {
    if (why != LEAVE_FOR_CUBE)
        Desk_DropGame();
    Cutscene_LeaveCube(why);
    CineSound_LeaveCube();
    CineCheckpoint_Forget();
    if (why == LEAVE_FOR_CUBE)
        CineCutscene_GiveScreen();
}

void Cine_RestartGame(int how) {
    CineCutscene_Leave(how == -1 ? LEAVE_FOR_LOAD : LEAVE_FOR_NEW_GAME);
}
