#include "CINE/ENGINE/players/looks.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/bodies.h"
#include "CINE/ENGINE/players/slot.h"

enum {
    CINE_TINTED_BODY = 0x7F00, /* plus the player: body numbers past any file's */
    CINE_TAG_HEIGHT = 250,     /* over the head */
    CINE_TAG_LINES = 240       /* of the screen, for each pixel in a dot of a tag */
};

static struct CineOutfit {
    U8 *model;
    S32 body; /* the model and the palette that it was made for */
    U8 palette[RECOLOUR_PALETTE_SIZE];
    Tint tint;
    U8 page[2 * MODEL_PAGE_SIZE]; /* a texture may start near the page's end, and run on */
} s_cine_outfits[PLAYERS_MAX + 1];

static Func_TransNumPtr *s_cine_game_bodies;
static U8 *s_cine_game_page; /* while a player's has its place */

static void CineLooks_Tailor(CineOutfit &outfit, S32 player, S32 body) {
    Borrowed game;
    game.keep(LoadMallocFileSize);
    if (outfit.model)
        Free(outfit.model);
    outfit.body = body;
    memcpy(outfit.palette, PtrPalCurrent, sizeof outfit.palette);
    U8 *plain = static_cast<U8 *>(LoadMalloc_HQR(HQR_Bodys->Name, body));
    outfit.model = plain ? static_cast<U8 *>(LoadMalloc_HQR(HQR_Bodys->Name, body)) : NULL;
    if (outfit.model) {
        const BodyLook look = {plain, static_cast<size_t>(LoadMallocFileSize), BufferTexture, outfit.palette,
                               COUL_PERSO};
        outfit.tint = Recolour_Choose(look, player);
        Recolour_Model(look, outfit.tint, outfit.model);
    }
    if (plain)
        Free(plain);
}

static S32 CineLooks_TintedBody(S32 player, S32 body) {
    CineOutfit &outfit = s_cine_outfits[player];
    const bool fits = outfit.model && outfit.body == body &&
                      memcmp(outfit.palette, PtrPalCurrent, sizeof outfit.palette) == 0;
    if (!fits)
        CineLooks_Tailor(outfit, player, body);
    if (!fits || AnimateTexture)
        Recolour_Page(BufferTexture, outfit.tint, outfit.page);
    return outfit.model ? CINE_TINTED_BODY + player : body;
}

/* The engine asks for a body just before it draws it. */
static void *CineLooks_Model(S32 body) {
    if (body <= CINE_TINTED_BODY)
        return s_cine_game_bodies(body);
    CineOutfit &outfit = s_cine_outfits[body - CINE_TINTED_BODY];
    if (!s_cine_game_page)
        s_cine_game_page = ObjPtrMap;
    ObjPtrMap = outfit.page;
    return outfit.model;
}

void Cine_AfterBody(void) {
    if (s_cine_game_page)
        ObjPtrMap = s_cine_game_page;
    s_cine_game_page = NULL;
}

void CinePlayers_Enter(void) {
    s_cine_game_bodies = TransFctBody;
    TransFctBody = CineLooks_Model;
    for (S32 player = 1; player <= PLAYERS_MAX; player++) {
        const T_OBJET *actor = CineBody_Actor(player);
        const bool is_in_table = player == CineSlot_Holder();
        if (actor->Obj.Body.Num == -1 || !(is_in_table || (Players_IsShown(player) && NbObjets < MAX_OBJETS)))
            continue;
        T_OBJET *shown = &ListObjet[is_in_table ? NUM_PERSO : NbObjets++];
        *shown = *actor;
        if (player > 1)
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
    const S32 colour = s_cine_outfits[player].tint.ramp * RECOLOUR_RAMP + RECOLOUR_LIT_SHADE;
    const S32 dark = Recolour_Darkest(PtrPalCurrent);
    for (S32 i = 0; i < WIDTH * HEIGHT; i++) {
        const S32 left = x + (i % WIDTH - WIDTH / 2) * dot, top = y + (i / WIDTH - HEIGHT) * dot;
        if (TAGS[player - 2][i] != ' ')
            Box(left, top, left + dot - 1, top + dot - 1, TAGS[player - 2][i] == '#' ? colour : dark);
    }
}

void CinePlayers_Mark(S32 screen_h) {
    const S32 dot = SDL_max(2, (screen_h + CINE_TAG_LINES / 2) / CINE_TAG_LINES);
    UnsetClip();
    for (S32 player = 2; player <= PLAYERS_MAX; player++) {
        const T_OBJET *actor = CineBody_Actor(player);
        if (Players_IsShown(player) &&
            PtrProjectPoint(actor->Obj.X, actor->Obj.Y + actor->YMax + CINE_TAG_HEIGHT, actor->Obj.Z) &&
            abs(Xp) < 0x4000 && abs(Yp) < 0x4000)
            CineLooks_DrawTag(player, Xp, Yp, dot);
    }
}
