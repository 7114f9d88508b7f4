#include "CINE/ENGINE/players/slot.h"

static struct CineStoredPlayer {
    T_OBJET actor;
    T_OBJET on_safe_ground; /* the engine's ValideHero */
    CineHeroGlobals globals;
} s_cine_stored[PLAYERS_MAX + 1];

static int32_t s_cine_holder = 1;
static U8 s_cine_extra_owners[MAX_EXTRAS];

/* ---- Extras ---- */

/* A bonus keeps the Owner of whatever had its place before. */
static bool CineSlot_IsHeros(const T_EXTRA &extra) {
    return extra.Owner == NUM_PERSO && !(extra.Flags & EXTRA_TAKABLE);
}

/* What is new was thrown by whoever is in slot 0. A ball that turns back is a new extra, and may take a place
 * that was freed in the same turn, so the globals have the last word. */
static void CineSlot_NoteOwners(void) {
    for (S32 n = 0; n < MAX_EXTRAS; n++) {
        if (ListExtra[n].Sprite == -1) {
            s_cine_extra_owners[n] = 0;
            continue;
        }
        const bool is_named = n == MagicBall || n == ExtraConque;
        const bool is_coming_back = (ListExtra[n].Flags & (EXTRA_MAGIC_BALL | EXTRA_CONQUE)) != 0;
        if (!is_named && !is_coming_back && !CineSlot_IsHeros(ListExtra[n]))
            s_cine_extra_owners[n] = 0;
        else if (is_named || !s_cine_extra_owners[n])
            s_cine_extra_owners[n] = static_cast<U8>(s_cine_holder);
    }
}

int32_t CineSlot_OwnerOf(S32 extra) {
    CineSlot_NoteOwners();
    return s_cine_extra_owners[extra];
}

bool CineSlot_IsBoundTo(S32 extra, int32_t player) {
    const U32 bound = EXTRA_MAGIC_BALL | EXTRA_TRAINEE | EXTRA_CONQUE | EXTRA_PROTECT;
    return ListExtra[extra].Sprite != -1 && (ListExtra[extra].Flags & bound) &&
           CineSlot_OwnerOf(extra) == player;
}

/* ---- The slot ---- */

static void CineSlot_CopyScripts(const T_OBJET &from, T_OBJET &to) {
    to.PtrLife = from.PtrLife;
    to.OffsetLife = from.OffsetLife;
    to.MemoComportement = from.MemoComportement;
    to.ExeSwitch = from.ExeSwitch;
    to.PtrTrack = from.PtrTrack;
    to.OffsetTrack = from.OffsetTrack;
    to.LabelTrack = from.LabelTrack;
    to.MemoLabelTrack = from.MemoLabelTrack;
    to.OffsetLabelTrack = from.OffsetLabelTrack;
    /* And what they set for the length of a cube. */
    to.CoulObj = from.CoulObj;
    to.AnimDial = from.AnimDial;
    to.Armure = from.Armure;
    to.Flags = (to.Flags & ~static_cast<U32>(COL_BASSE)) | (from.Flags & COL_BASSE);
}

#define CINE_READ_GLOBAL(type, name) globals.name = name
#define CINE_WRITE_GLOBAL(type, name) name = globals.name

static CineHeroGlobals CineSlot_ReadGlobals(void) {
    CineHeroGlobals globals;
    CINE_HERO_GLOBALS(CINE_READ_GLOBAL);
    return globals;
}

static void CineSlot_WriteGlobals(const CineHeroGlobals &globals) {
    CINE_HERO_GLOBALS(CINE_WRITE_GLOBAL);
}

int32_t CineSlot_Holder(void) {
    return s_cine_holder;
}

void CineSlot_Hold(int32_t player) {
    if (player == s_cine_holder)
        return;
    CineStoredPlayer &out = s_cine_stored[s_cine_holder], &in = s_cine_stored[player];
    CineSlot_NoteOwners();
    out.actor = ListObjet[NUM_PERSO];
    out.on_safe_ground = ValideHero;
    out.globals = CineSlot_ReadGlobals();
    CineSlot_CopyScripts(out.actor, in.actor);
    ListObjet[NUM_PERSO] = in.actor;
    ValideHero = in.on_safe_ground;
    CineSlot_WriteGlobals(in.globals);
    s_cine_holder = player;
}

T_OBJET &CineSlot_Actor(int32_t player) {
    return player == s_cine_holder ? ListObjet[NUM_PERSO] : s_cine_stored[player].actor;
}

CineHeroGlobals CineSlot_Globals(int32_t player) {
    return player == s_cine_holder ? CineSlot_ReadGlobals() : s_cine_stored[player].globals;
}

void CineSlot_Clear(void) {
    const T_OBJET before = ListObjet[NUM_PERSO];
    CineHeroGlobals blank = CineHeroGlobals();
    blank.PtrComportement = ListComportement;
    blank.MagicBall = blank.ExtraConque = -1;
    blank.ValidePos = blank.LastValidePos = TRUE;
    CineSlot_WriteGlobals(blank);
    InitObject(NUM_PERSO);
    CineSlot_CopyScripts(before, ListObjet[NUM_PERSO]);
}

void CineSlot_Bequeath(int32_t player, int32_t heir) {
    CineSlot_Hold(player);
    CineSlot_NoteOwners();
    for (U8 *owner = s_cine_extra_owners; owner < s_cine_extra_owners + MAX_EXTRAS; owner++)
        *owner = *owner == player ? static_cast<U8>(heir) : *owner;
    s_cine_holder = heir;
}
