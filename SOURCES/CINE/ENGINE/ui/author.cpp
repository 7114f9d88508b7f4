#include "CINE/ENGINE/ui/author.h"

#include "CINE/ENGINE/game.h"
#include "CINE/ENGINE/ui/kept_game.h"

static bool CineAuthor_Actor(int32_t slot, HostActor *actor) {
    if (slot < 0 || slot >= NbObjets)
        return false;
    const T_OBJET &game = ListObjet[slot];
    actor->is_gone = !Hosts_Cutscene()->has_actor(slot);
    actor->is_sprite = (game.Flags & SPRITE_3D) != 0;
    actor->is_hidden = (game.Flags & INVISIBLE) || game.Obj.Body.Num == -1;
    /* The hero is another entity in each behaviour. */
    actor->entity = slot == NUM_PERSO ? Comportement : game.IndexFile3D;
    actor->body = game.GenBody == NO_BODY ? -1 : game.GenBody;
    actor->feet = CineGame_Point(game.Obj.X, game.Obj.Y, game.Obj.Z);
    return true;
}

/* An entity is a list of records: a kind, a number, and the length of what is left. An animation's number has
 * two bytes, and any other has one. */
static bool CineAuthor_ActorAnim(int32_t slot, int32_t index, int32_t *anim) {
    enum {
        ANIMATION = 3,
        LAST = 255
    };
    const U8 *record = ListObjet[slot].Flags & SPRITE_3D ? NULL : ListObjet[slot].PtrFile3D;
    while (record && record[0] != LAST) {
        if (record[0] == ANIMATION && index-- == 0) {
            *anim = record[1] | record[2] << 8;
            return true;
        }
        record += record[0] == ANIMATION ? 3 + record[3] : 2 + record[2];
    }
    return false;
}

static void CineAuthor_TryAnim(int32_t slot, int32_t anim) {
    ListObjet[slot].FlagAnim = ANIM_REPEAT; /* which any animation may break into */
    InitAnim(static_cast<U16>(anim), ANIM_ALL_THEN, static_cast<U8>(slot));
}

static void CineAuthor_CopyText(const char *text) {
    SDL_SetClipboardText(text);
}

const AuthorHost *CineAuthor_Host(void) {
    static AuthorHost host;
    host.keep_game = CineKeptGame_Keep;
    host.restore_game = CineKeptGame_Restore;
    host.let_game_go = CineKeptGame_LetGo;
    host.actor = CineAuthor_Actor;
    host.actor_anim = CineAuthor_ActorAnim;
    host.try_anim = CineAuthor_TryAnim;
    host.copy_text = CineAuthor_CopyText;
    return &host;
}
