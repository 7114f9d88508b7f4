#include "CINE/ENGINE/players/moves.h"

#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/senses.h"
#include "CINE/ENGINE/players/slot.h"

static struct {
    U32 last_input[PLAYERS_MAX + 1];
    U8 outfit[PLAYERS_MAX + 1]; /* the body that the inventory and his weapon last called for */
    S32 hurt_until[PLAYERS_MAX + 1][MAX_ZONES];

    /* For one move. */
    bool keeps_to_cube;
    S32 new_cube, how_to_enter, new_x, new_y, new_z, phantom_x, phantom_y;
    U32 masked; /* a bit for each kind of zone */
} s_cine_moves;

void CineMove_Forget(void) {
    memset(&s_cine_moves, 0, sizeof s_cine_moves);
}

void CineMove_ForgetHurts(int32_t player) {
    memset(s_cine_moves.hurt_until[player], 0, sizeof *s_cine_moves.hurt_until);
}

void CineMove_Steer(void) {
    const int32_t player = CineSlot_Holder();
    LastInput = s_cine_moves.last_input[player];
    Input = s_cine_moves.last_input[player] = Coop_Buttons(player) & CINE_BODY_INPUTS;
}

/* ---- What a move may not do ---- */

/* The engine passes over a zone of a kind that it does not know. */
static void CineMove_MaskZones(bool masks) {
    enum {
        MASK = 0x40
    };
    for (T_ZONE *zone = ListZone; s_cine_moves.masked && zone < ListZone + NbZones; zone++) {
        if (!masks)
            zone->Type &= ~MASK;
        else if (zone->Type >= 0 && zone->Type <= CINE_ZONE_SIGN && (s_cine_moves.masked >> zone->Type & 1))
            zone->Type |= MASK;
    }
}

/* A zone that hurts has one timer, so of two players in it only the first would be hurt. */
static void CineMove_ExchangeHurts(void) {
    S32 *own = s_cine_moves.hurt_until[CineSlot_Holder()];
    for (S32 n = 0; CineSlot_Holder() != 1 && n < NbZones; n++) {
        if (ListZone[n].Type == CINE_ZONE_HURTS) {
            const S32 games = ListZone[n].Info3;
            ListZone[n].Info3 = own[n];
            own[n] = games;
        }
    }
}

void CineMove_Begin(void) {
    const int32_t player = CineSlot_Holder();
    const bool leads = player == Coop_Lead();
    const bool reads =
        leads && ActionNormal == 1 && CineSense_Zones(CineActor_Stance(ListObjet[NUM_PERSO]).at).has_sign;
    s_cine_moves.keeps_to_cube = !Coop_TakesExits(player);
    s_cine_moves.masked = (s_cine_moves.keeps_to_cube ? 1u << CINE_ZONE_EXIT : 0) |
                          (player != Coop_Front() && !reads ? 1u << CINE_ZONE_CAMERA : 0) |
                          (leads ? 0 : 1u << CINE_ZONE_SIGN);
    CineMove_MaskZones(true);
    CineMove_ExchangeHurts();

    s_cine_moves.new_cube = NewCube;
    s_cine_moves.how_to_enter = FlagChgCube;
    s_cine_moves.new_x = NewPosX;
    s_cine_moves.new_y = NewPosY;
    s_cine_moves.new_z = NewPosZ;
    s_cine_moves.phantom_x = PhantomX;
    s_cine_moves.phantom_y = PhantomY;

    /* The game makes its checkpoint as the hero leaves safe ground. */
    if (!Coop_DiesForHero(player))
        ValidePos = FirstSave = FALSE;
}

void CineMove_End(void) {
    T_OBJET &actor = ListObjet[NUM_PERSO];
    CineMove_ExchangeHurts();
    CineMove_MaskZones(false);
    s_cine_moves.masked = 0;
    /* The game's drawing does these two for the player in front. */
    if (CineSlot_Holder() != Coop_Front())
        ObjectSetInterFrame(&actor.Obj);
    if (CineSlot_Holder() != Coop_Front() && Comportement == C_JETPACK) {
        PtrGetShadow(actor.Obj.X, actor.Obj.Y, actor.Obj.Z);
        ShadowYHero = ShadowY;
    }
    CineSense_NoteEdge(CineSlot_Holder(), s_cine_moves.keeps_to_cube && NewCube != s_cine_moves.new_cube);
    if (!s_cine_moves.keeps_to_cube)
        return;
    NewCube = s_cine_moves.new_cube;
    FlagChgCube = s_cine_moves.how_to_enter;
    NewPosX = s_cine_moves.new_x;
    NewPosY = s_cine_moves.new_y;
    NewPosZ = s_cine_moves.new_z;
    PhantomX = s_cine_moves.phantom_x;
    PhantomY = s_cine_moves.phantom_y;
}

/* ---- A whole move ---- */

/* A script that hands out the tunic dresses only the lead. */
static void CineMove_Dress(void) {
    U8 &outfit = s_cine_moves.outfit[CineSlot_Holder()];
    if (outfit != ChoiceHeroBody(GEN_BODY_TUNIQUE) && ListObjet[NUM_PERSO].GenBody == outfit)
        InitBody(GEN_BODY_TUNIQUE, NUM_PERSO);
    outfit = ChoiceHeroBody(GEN_BODY_TUNIQUE);
}

static void CineMove_Walk(T_OBJET &actor) {
    if (CineActor_Carrier(actor) == -1 && !(actor.CarryBy & CARRY_BY_DECORS))
        actor.CarryBy = -1; /* the game lets go only of riders who are in its table */
    if (actor.CarryBy == -1)
        actor.OldBeta = actor.Obj.Beta;
    CineMove_Steer();
    DoDir(NUM_PERSO);
    actor.OldPosX = actor.Obj.X;
    actor.OldPosY = actor.Obj.Y;
    actor.OldPosZ = actor.Obj.Z;
    CineMove_Begin();
    PtrDoAnim(NUM_PERSO);
    CheckZoneSce(&actor, NUM_PERSO);
    CineMove_End();
    actor.WorkFlags &= ~static_cast<U32>(FLY_JETPACK | CHECK_FALLING);
}

/* The engine would go on from the end of a death to standing, so he is left in its last pose. */
static void CineMove_Die(T_OBJET &actor) {
    InitAnim(GEN_ANIM_MORT, ANIM_FINAL, NUM_PERSO); /* a drowning is final already, and goes on */
    actor.Move = NO_MOVE;
    const T_OBJET dying = actor;
    Borrowed game;
    game.set(actor.PtrAnimAction, static_cast<U8 *>(NULL));
    CineMove_Walk(actor);
    if (actor.FlagAnim != ANIM_FINAL)
        actor = dying;
}

void CineMove_Make(void) {
    T_OBJET &actor = ListObjet[NUM_PERSO];
    if (actor.LifePoint <= 0) {
        CineMove_Die(actor);
        return;
    }
    CineMove_Dress();
    CineMove_Walk(actor);
    CheckDartCol(&actor);
}
