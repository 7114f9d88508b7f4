/* The main loop in co-op: who is in slot 0 at each point of it. Without co-op every hook here does
 * nothing. */
#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/cutscene/keys.h"
#include "CINE/ENGINE/players/camera.h"
#include "CINE/ENGINE/players/moves.h"
#include "CINE/ENGINE/players/senses.h"
#include "CINE/ENGINE/players/slot.h"

static struct {
    /* Player 1's keys. */
    U32 first_input;
    int32_t menu_key_ms;
    bool menu_key_tapped, holds_center_key;
    U32 frame_ms, step_ms; /* the game's clock at the last of each */

    /* For one step. */
    U32 input, last_input;
    bool have_moved;
    int32_t seen;    /* the player whom this actor's scripts take for the hero */
    CinePoint stood; /* where he was before them */
} s_cine_turns;

/* A load or a clover may set the clock to anything. */
static int32_t CineTurns_Since(U32 *last_ms) {
    enum {
        LONGEST = 100
    };
    const S32 elapsed = static_cast<S32>(TimerRefHR - *last_ms);
    *last_ms = TimerRefHR;
    return Fixed_Clamp(elapsed, 0, LONGEST);
}

static CinePoint CineTurns_Place(S32 slot) {
    return CineActor_Stance(ListObjet[slot]).at;
}

static bool CineTurns_IsFar(CinePoint a, CinePoint b, S32 far) {
    return abs(a.x - b.x) > far || abs(a.y - b.y) > far || abs(a.z - b.z) > far;
}

/* ---- The keys, and timelines ---- */

static void CineTurns_ReadMenuKey(void) {
    const MenuKeyUse use = Gear_MenuKey(&s_cine_turns.menu_key_ms, (Input & I_COMPORTEMENT) != 0,
                                        CineTurns_Since(&s_cine_turns.frame_ms));
    s_cine_turns.menu_key_tapped = s_cine_turns.menu_key_tapped || use == MENU_KEY_TAPPED;
    if (use != MENU_KEY_HELD && Comportement != C_BUGGY)
        Input &= ~static_cast<U32>(I_COMPORTEMENT);
}

/* The game hides this key from Input once it has acted on it. */
static bool CineTurns_HoldsCenterKey(void) {
    const S32 slot = SDL_MostSignificantBitIndex32(I_RETURN);
    return (Input & I_RETURN) || CheckKey(DefKeys[slot].Key1) || CheckKey(DefKeys[slot].Key2) ||
           CheckKey(GamepadKeys[slot].Key1) || CheckKey(GamepadKeys[slot].Key2);
}

void Cine_BeforeTimelines(void) {
    if (!Coop_IsActive())
        return;
    CineTurns_ReadMenuKey();
    s_cine_turns.holds_center_key = CineTurns_HoldsCenterKey();
    s_cine_turns.first_input = Input & CINE_BODY_INPUTS;
    CineSlot_Hold(Coop_Lead());
    if (Coop_Lead() != 1)
        Input = (Input & ~CINE_BODY_INPUTS) | (Coop_Buttons(Coop_Lead()) & CINE_BODY_INPUTS);
}

void Cine_AfterTimelines(void) {
    if (!Coop_IsActive())
        return;
    if (Coop_Lead() != 1)
        Input = (Input & ~CINE_BODY_INPUTS) | s_cine_turns.first_input;
    CineSlot_Hold(Coop_Front());
    if (Coop_Front() != 1) /* the game's keys would work on another's body */
        Input &= CINE_MENU_INPUTS | CINE_BODY_INPUTS | I_HOLOMAP;
}

/* ---- A step ---- */

void Cine_BeforeWorld(void) {
    if (FirstLoop || !Coop_IsActive())
        CineSense_ForgetFoes();
    if (!Coop_IsActive()) {
        CineMove_Forget();
        memset(&s_cine_turns, 0, sizeof s_cine_turns);
        s_cine_turns.frame_ms = s_cine_turns.step_ms = TimerRefHR;
        return;
    }
    if (FirstLoop)
        CineMove_ForgetHurts(CineSlot_Holder());
    s_cine_turns.input = Input;
    s_cine_turns.last_input = LastInput;
    s_cine_turns.have_moved = false;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        CineSlot_Actor(player).HitBy = 255;
    Coop_BeginStep((Input & CINE_BODY_INPUTS) | (s_cine_turns.menu_key_tapped ? I_COMPORTEMENT : 0) |
                       (s_cine_turns.holds_center_key ? I_RETURN : 0),
                   CineTurns_Since(&s_cine_turns.step_ms));
    s_cine_turns.menu_key_tapped = false;
    CineSlot_Hold(Coop_Lead());
}

/* The engine clears this after the last extra, but only for whoever is in slot 0 then. */
static void CineTurns_EndExtras(void) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (Coop_HasBody(player) && CineSlot_Globals(player).InitMagicBall) {
            CineSlot_Hold(player);
            InitMagicBall = FALSE;
        }
    }
}

/* A player's extra moves with its owner in slot 0, and any other with the player that it may reach. */
void Cine_BeforeExtra(S32 number) {
    if (!Coop_IsActive())
        return;
    const T_EXTRA &extra = ListExtra[number];
    const CinePoint at = {extra.PosX, extra.PosY, extra.PosZ};
    const int32_t owner = CineSlot_OwnerOf(number);
    if (!owner && extra.HitForce && (extra.Flags & (EXTRA_END_OBJ | EXTRA_SEARCH_OBJ)))
        CineSense_NoteFoe(extra.Owner);
    CineSlot_Hold(Coop_HasBody(owner) ? owner : Coop_Nearest(at, false));
}

/* The game is about to spend a clover on a borrowed lead, whose death in a vehicle or a cutscene it must undo
 * as it would the hero's. */
static void CineTurns_LendClover(void) {
    if (Coop_SparesClover())
        ListVarGame[FLAG_CLOVER]++;
}

static void CineTurns_MoveOthers(void) {
    const int32_t moved = CineSlot_Holder();
    s_cine_turns.have_moved = true;
    if (NewCube != -1)
        return;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (player != moved && Coop_HasBody(player)) {
            CineSlot_Hold(player);
            CineMove_Make();
        }
    }
    Coop_ChooseLead();
    CineSlot_Hold(Coop_Lead());
}

static int32_t CineTurns_SeenBy(U8 slot) {
    if (slot == NUM_PINGOUIN && Coop_HasBody(1)) /* only player 1 has a key for it */
        return 1;
    return CineSense_SeesAll(slot) ? Coop_Nearest(CineTurns_Place(slot), true) : Coop_Lead();
}

void Cine_BeforeTurn(U8 slot) {
    if (!Coop_IsActive())
        return;
    if (slot == NUM_PERSO) {
        CineTurns_EndExtras();
        Coop_MindFallenLead();
        CineSlot_Hold(Coop_Lead());
        if (ListObjet[NUM_PERSO].LifePoint == 0)
            CineTurns_LendClover();
        CineMove_Steer();
        return;
    }
    if (!s_cine_turns.have_moved) /* a timeline has stood in for the lead's turn */
        CineTurns_MoveOthers();
    if (ListObjet[slot].WorkFlags & OBJ_DEAD)
        return;
    s_cine_turns.seen = CineTurns_SeenBy(slot);
    CineSlot_Hold(s_cine_turns.seen);
}

/* An actor bumps into and strikes the nearest player, whomever its scripts see. */
void Cine_BeforeMove(U8 slot) {
    enum {
        LONGEST_BLOW = 3000,
        LEAP = 1000
    };
    if (!Coop_IsActive())
        return;
    const T_OBJET &actor = ListObjet[slot];
    if (slot == NUM_PERSO) {
        const CinePoint before_track = {actor.OldPosX, actor.OldPosY, actor.OldPosZ};
        if (CineTurns_IsFar(before_track, CineTurns_Place(slot), LEAP))
            Coop_AfterScript(CineSlot_Holder(), true);
        CineMove_Begin();
        return;
    }
    const bool is_idle = actor.Flags & SPRITE_3D ? !actor.SRot && !actor.HitForce && !(actor.Flags & PUSHABLE)
                                                 : actor.GenAnim == GEN_ANIM_RIEN;
    if (slot == NUM_PINGOUIN || !(actor.Flags & CHECK_OBJ_COL) || is_idle)
        return;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        const T_OBJ_3D &body = CineSlot_Actor(player).Obj;
        const CinePoint at = {body.X, body.Y, body.Z};
        if (player != CineSlot_Holder() && Coop_HasBody(player) &&
            !CineTurns_IsFar(at, CineTurns_Place(slot), LONGEST_BLOW)) {
            CineSlot_Hold(Coop_Nearest(CineTurns_Place(slot), false));
            return;
        }
    }
}

void Cine_BeforeLife(U8 slot) {
    if (!Coop_IsActive())
        return;
    if (slot == NUM_PERSO) {
        CineMove_End();
        CineTurns_MoveOthers();
    } else {
        if (CineSense_Fights(slot))
            CineSense_NoteFoe(slot);
        CineSlot_Hold(s_cine_turns.seen);
    }
    s_cine_turns.stood = CineTurns_Place(NUM_PERSO);
}

void Cine_BeforeOpcode(void) {
    if (*PtrPrg == LM_GAME_OVER)
        Coop_GameOver();
}

void Cine_AfterLife(U8 slot) {
    enum {
        LEAP = 1000
    };
    if (!Coop_IsActive())
        return;
    Coop_AfterScript(CineSlot_Holder(),
                     CineTurns_IsFar(s_cine_turns.stood, CineTurns_Place(NUM_PERSO), LEAP));
    if (slot != NUM_PERSO)
        return;
    Coop_MindFallenLead();
    CineSlot_Hold(Coop_Lead());
    if (ListObjet[NUM_PERSO].LifePoint <= 0 && (ListObjet[NUM_PERSO].WorkFlags & ANIM_END))
        CineTurns_LendClover();
}

void Cine_AfterWorld(void) {
    if (Coop_IsActive()) {
        Coop_AfterScripts();
        CineSlot_Hold(Coop_Front());
        Input = s_cine_turns.input;
        LastInput = s_cine_turns.last_input;
    }
    CineCoopCamera_Fetch();
}
