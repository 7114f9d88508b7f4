#include "CINE/ENGINE/outlines.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/bodies.h"

static struct {
    bool is_open;
    S32 view;
    struct {
        U8 *pixels; /* all 0 outside `box` */
        size_t size;
        bool is_drawn;
        CineRect box;
    } alone[PLAYERS_MAX + 1];
} s_cine_outlines;

static bool CineOutlines_IsWanted(S32 player) {
    return player == 1 ? Camera_Settings()->avoid || Players_AnyShown() : Players_IsShown(player);
}

void CineOutlines_Begin(S32 view) {
    s_cine_outlines.is_open = Camera_IsInPlay() && !Toolbox_WantsBareWorld();
    s_cine_outlines.view = view;
}

/* An extra player's slot holds a copy of their actor. Returns 0 for anyone else's. */
static S32 CineOutlines_PlayerIn(S32 slot) {
    const T_OBJ_3D &body = ListObjet[slot].Obj;
    if (slot == NUM_PERSO)
        return CineOutlines_IsWanted(1) ? 1 : 0;
    for (S32 player = 2; player <= PLAYERS_MAX; player++) {
        const T_OBJ_3D &own = CineBody_Actor(player)->Obj;
        if (CineOutlines_IsWanted(player) && !s_cine_outlines.alone[player].is_drawn && own.X == body.X &&
            own.Y == body.Y && own.Z == body.Z && own.Beta == body.Beta)
            return player;
    }
    return 0;
}

/* Returns NULL if there is no memory. */
static U8 *CineOutlines_Sheet(S32 player) {
    const size_t size = static_cast<size_t>(ModeDesiredX) * (static_cast<size_t>(ClipWindowYMax) + 2);
    U8 *&pixels = s_cine_outlines.alone[player].pixels;
    if (size > s_cine_outlines.alone[player].size) {
        free(pixels);
        pixels = static_cast<U8 *>(calloc(size, 1));
        s_cine_outlines.alone[player].size = pixels ? size : 0;
    }
    return pixels;
}

/* The engine's box of the last body, with a margin for the rim, and for a sphere's rounding. */
static CineRect CineOutlines_LastBox(void) {
    enum {
        MARGIN = 3
    };
    const S32 left = SDL_max(ScreenXMin - MARGIN, 0), right = SDL_min(ScreenXMax + MARGIN, ClipWindowXMax);
    const S32 top = SDL_max(ScreenYMin - MARGIN, 0), bottom = SDL_min(ScreenYMax + MARGIN, ClipWindowYMax);
    const CineRect box = {left, top, SDL_max(right - left + 1, 0), SDL_max(bottom - top + 1, 0)};
    return box;
}

void Cine_BeforeBody(S32 slot) {
    const S32 player = s_cine_outlines.is_open ? CineOutlines_PlayerIn(slot) : 0;
    U8 *const sheet = player ? CineOutlines_Sheet(player) : NULL;
    if (!sheet)
        return;
    const bool tests_depth =
        CubeMode == CUBE_EXTERIEUR && (ListObjet[slot].Flags & (OBJ_ZBUFFER | OBJ_IN_WATER));
    Borrowed game;
    game.set(Log, sheet);
    if (tests_depth)
        Switch_Fillers(FILL_POLY_FOG);
    s_cine_outlines.alone[player].is_drawn = ObjectDisplay(&ListObjet[slot].Obj) != 0;
    if (s_cine_outlines.alone[player].is_drawn)
        s_cine_outlines.alone[player].box = CineOutlines_LastBox();
    if (tests_depth)
        Switch_Fillers(FILL_POLY_FOG_NZW);
}

static Silhouette CineOutlines_Silhouette(S32 player) {
    const Silhouette figure = {static_cast<U8 *>(Log), s_cine_outlines.alone[player].pixels,
                               static_cast<int32_t>(ModeDesiredX), s_cine_outlines.alone[player].box};
    return figure;
}

static void CineOutlines_Wipe(S32 player) {
    const CineRect box = s_cine_outlines.alone[player].box;
    for (S32 y = box.y; s_cine_outlines.alone[player].is_drawn && y < box.y + box.h; y++)
        memset(s_cine_outlines.alone[player].pixels + TabOffLine[y] + box.x, 0, static_cast<size_t>(box.w));
    s_cine_outlines.alone[player].is_drawn = false;
}

void CineOutlines_Draw(void) {
    enum {
        HEROS_COLOUR = 0xFFFFFF
    };
    if (!s_cine_outlines.is_open)
        return;
    s_cine_outlines.is_open = false;
    /* All are judged first, so that one's outline hides nothing of another. */
    bool is_hidden[PLAYERS_MAX + 1] = {};
    for (S32 player = 1; player <= PLAYERS_MAX; player++) {
        const Silhouette figure = CineOutlines_Silhouette(player);
        is_hidden[player] = Sightings_Judge(s_cine_outlines.view, player,
                                            s_cine_outlines.alone[player].is_drawn ? &figure : NULL);
    }
    for (S32 player = 1; player <= PLAYERS_MAX; player++) {
        const Silhouette figure = CineOutlines_Silhouette(player);
        const uint32_t colour = player == 1 ? static_cast<uint32_t>(HEROS_COLOUR) : Players_Colour(player);
        if (is_hidden[player])
            Silhouette_Outline(&figure, Sightings_Ink(PtrPalCurrent, colour),
                               Sightings_Ink(PtrPalCurrent, 0));
        CineOutlines_Wipe(player);
    }
}
