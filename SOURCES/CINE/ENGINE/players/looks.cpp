#include "CINE/ENGINE/players/looks.h"

#include "CINE/ENGINE/players/bodies.h"

enum {
    CINE_TINTED_BODY = 0x7F00, /* plus the player: body numbers past any file's */
    CINE_TAG_HEIGHT = 250      /* over the head */
};

static struct {
    U8 *model;
    S32 body, ramp;
} s_cine_tints[PLAYERS_MAX + 1];

static Func_TransNumPtr *s_cine_game_bodies;

static S32 CineLooks_Nearest(uint32_t colour, S32 first, S32 step) {
    S32 best = first, best_gap = 0x7FFFFFFF;
    for (S32 index = first; index < 256; index += step) {
        S32 gap = 0;
        for (S32 channel = 0; channel < 3; channel++) {
            const S32 difference =
                PtrPalNormal[index * 3 + channel] - (S32)(colour >> (16 - 8 * channel) & 255);
            gap += difference * difference;
        }
        if (gap < best_gap) {
            best = index;
            best_gap = gap;
        }
    }
    return best;
}

static S32 CineLooks_TintedBody(S32 player, S32 body) {
    const S32 ramp =
        CineLooks_Nearest(Players_Colour(player), RECOLOUR_RAMP * 5 / 8, RECOLOUR_RAMP) / RECOLOUR_RAMP;
    if (!s_cine_tints[player].model || s_cine_tints[player].body != body ||
        s_cine_tints[player].ramp != ramp) {
        if (s_cine_tints[player].model)
            Free(s_cine_tints[player].model);
        s_cine_tints[player].model = (U8 *)LoadMalloc_HQR(HQR_Bodys->Name, body);
        s_cine_tints[player].body = body;
        s_cine_tints[player].ramp = ramp;
        if (s_cine_tints[player].model)
            Recolour_Model(s_cine_tints[player].model, static_cast<size_t>(LoadMallocFileSize), COUL_PERSO,
                           ramp);
    }
    return s_cine_tints[player].model ? CINE_TINTED_BODY + player : body;
}

static void *CineLooks_Model(S32 body) {
    return body > CINE_TINTED_BODY ? s_cine_tints[body - CINE_TINTED_BODY].model : s_cine_game_bodies(body);
}

void CinePlayers_Enter(void) {
    s_cine_game_bodies = TransFctBody;
    TransFctBody = CineLooks_Model;
    for (S32 player = 2; player <= PLAYERS_MAX && NbObjets < MAX_OBJETS; player++) {
        const T_OBJET *actor = CineBody_Actor(player);
        if (!Players_IsShown(player) || actor->Obj.Body.Num == -1)
            continue;
        T_OBJET *shown = &ListObjet[NbObjets++];
        *shown = *actor;
        shown->Obj.Body.Num = shown->Obj.NextBody.Num = CineLooks_TintedBody(player, actor->Obj.Body.Num);
    }
}

void CinePlayers_Leave(void) {
    TransFctBody = s_cine_game_bodies;
}

/* # is the player's colour, and o the dark of the digit. The last row's middle points at the head. */
static void CineLooks_DrawTag(S32 player, S32 x, S32 y, S32 dot) {
    enum {
        WIDTH = 7,
        HEIGHT = 9
    };
    static const char *const TAGS[] = {" ##### ##ooo######o####ooo####o######ooo## #####   ###     #   ",
                                       " ##### ##ooo######o####ooo######o####ooo## #####   ###     #   ",
                                       " ##### ##o#o####o#o####ooo######o######o## #####   ###     #   "};
    const S32 colour = CineLooks_Nearest(Players_Colour(player), 1, 1), dark = CineLooks_Nearest(0, 1, 1);
    for (S32 i = 0; i < WIDTH * HEIGHT; i++) {
        const S32 left = x + (i % WIDTH - WIDTH / 2) * dot, top = y + (i / WIDTH - HEIGHT) * dot;
        if (TAGS[player - 2][i] != ' ')
            Box(left, top, left + dot - 1, top + dot - 1, TAGS[player - 2][i] == '#' ? colour : dark);
    }
}

void CinePlayers_Mark(void) {
    UnsetClip();
    for (S32 player = 2; player <= PLAYERS_MAX; player++) {
        const T_OBJET *actor = CineBody_Actor(player);
        if (Players_IsShown(player) &&
            PtrProjectPoint(actor->Obj.X, actor->Obj.Y + actor->YMax + CINE_TAG_HEIGHT, actor->Obj.Z) &&
            abs(Xp) < 0x4000 && abs(Yp) < 0x4000)
            CineLooks_DrawTag(player, Xp, Yp, ModeDesiredY > 720 ? 3 : 2);
    }
}
