/* Saves and recordings in co-op. A save holds one hero, and a recording's digest holds every player. */
#include "CINE/ENGINE/players/slot.h"

static struct {
    S16 sprites[MAX_EXTRAS]; /* of the extras that are hidden */
    bool is_hidden[MAX_EXTRAS];
    int32_t holder; /* before a save to a file */
} s_cine_coop_save;

/* A checkpoint is made in the turn of the player whose it is. */
void Cine_LeavePlayersOut(void) {
    if (!Coop_IsActive())
        return;
    if (PtrSave != BufferValidePos) {
        s_cine_coop_save.holder = CineSlot_Holder();
        CineSlot_Hold(Coop_Keeper());
    }
    for (S32 extra = 0; extra < MAX_EXTRAS; extra++) {
        for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
            if (player != CineSlot_Holder() && CineSlot_IsBoundTo(extra, player)) {
                s_cine_coop_save.is_hidden[extra] = true;
                s_cine_coop_save.sprites[extra] = ListExtra[extra].Sprite;
            }
        }
    }
    for (S32 extra = 0; extra < MAX_EXTRAS; extra++)
        if (s_cine_coop_save.is_hidden[extra])
            ListExtra[extra].Sprite = -1;
}

void Cine_BringExtrasBack(void) {
    for (S32 extra = 0; extra < MAX_EXTRAS; extra++) {
        if (s_cine_coop_save.is_hidden[extra])
            ListExtra[extra].Sprite = s_cine_coop_save.sprites[extra];
        s_cine_coop_save.is_hidden[extra] = false;
    }
}

void Cine_BringPlayersBack(void) {
    if (Coop_IsActive())
        CineSlot_Hold(s_cine_coop_save.holder);
}

/* A recording's first digest is taken before we hear of it, so the players are still those from before. */
bool Cine_DigestPlayers(S32 *digest) {
    if (!Coop_IsActive() || Recording_Mode() == MODE_LIVE)
        return false;
    U32 sum = Coop_Digest();
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        const T_OBJET &actor = CineSlot_Actor(player);
        const CineHeroGlobals own = CineSlot_Globals(player);
        const S32 values[] = {actor.Obj.X, actor.Obj.Y, actor.Obj.Z, actor.Obj.Beta,
                              actor.LifePoint, actor.GenAnim, actor.Obj.LastFrame, actor.GenBody,
                              actor.CarryBy, own.Comportement, own.Weapon, own.MagicBall};
        for (size_t i = 0; Coop_HasBody(player) && i < SDL_arraysize(values); i++)
            sum = Coop_Mix(sum, values[i]);
    }
    *digest = static_cast<S32>(sum);
    return true;
}
