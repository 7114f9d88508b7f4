#include "CINE/ENGINE/draw/skipped_fill.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/cover.h"
#include "CINE/ENGINE/draw/decor.h"
#include "CINE/ENGINE/draw/exact_fillers.h"
#include "CINE/ENGINE/draw/outdoors.h"
#include "CINE/ENGINE/game.h"

enum {
    /* Full passes come in runs. A lone one would soon have to be drawn again, so skipping it would add
     * work. */
    CINE_FULL_PASSES_FIRST = 2
};

static const ExactWindow CINE_NOWHERE = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX},
                         CINE_EVERYWHERE = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};

static struct {
    int full_passes;           /* in a row, but for partial ones in which the world stood still */
    U32 world_time;            /* of the last one */
    bool is_partial;           /* Screen and the depth buffer lack what was passed over */
    ExactWindow needed;        /* the part whose depths are right */
    ExactWindow painted;       /* the part in which the game may copy actors into its background */
    bool blocked;              /* the rest has been made the nearest, since the pass cleared it */
    void (*real_switch)(void); /* while ours stands in for it */

    void *spare; /* the painted part of Screen waits here while the rest is drawn */
    size_t spare_size;

    /* What the skipped pass was drawn from. */
    CamPose camera;
    S32 light[2];
    S16 variables[MAX_VARS_GAME]; /* they hide decor */
} s_cine_skip;

/* The sea's polygons are large, and one lies under the actor. With all else nearer, only his part of it is
 * textured. */
static void CineSkip_BlockOtherDepths(void) {
    const S32 width = static_cast<S32>(ModeDesiredX);
    const S32 left = Fixed_Clamp(s_cine_skip.needed.left, 0, width),
              right = Fixed_Clamp(static_cast<int64_t>(s_cine_skip.needed.right) + 1, left, width);
    U16 *row = PtrZBuffer;
    for (S32 y = 0; y < static_cast<S32>(ModeDesiredY); y++, row += width) {
        const bool is_needed = y >= s_cine_skip.needed.top && y <= s_cine_skip.needed.bottom;
        memset(row, 0, static_cast<size_t>(is_needed ? left : right) * sizeof *row);
        memset(row + right, 0, static_cast<size_t>(width - right) * sizeof *row);
    }
    s_cine_skip.blocked = true;
}

static bool CineSkip_MayTouch(const ExactWindow &box, S32 count, const Struc_Point *points) {
    unsigned outside = 15;
    for (const Struc_Point *point = points; point < points + count; point++)
        outside &= static_cast<unsigned>((point->Pt_XE < box.left) | (point->Pt_XE > box.right) << 1 |
                                         (point->Pt_YE < box.top) << 2 | (point->Pt_YE > box.bottom) << 3);
    return !outside;
}

static S32 CineSkip_Fill(S32 count, Struc_Point *points, U16 colour) {
    if (!s_cine_skip.blocked)
        CineSkip_BlockOtherDepths();
    if (Fill_Type == POLY_FLAG_ZBUFFER) { /* asks whether water is hidden: let it count as seen */
        IsPolygonHidden = FALSE;
        return TRUE;
    }
    if (CineSkip_MayTouch(s_cine_skip.needed, count, points))
        CineExact_Fill(count, points, colour);
    return TRUE;
}

static S32 CineSkip_FillFigure(S32 count, Struc_Point *points, U16 colour) {
    if (CineSkip_MayTouch(s_cine_skip.painted, count, points))
        (Fill_Flag_NZW ? CineDrawers_FillPlainly : CineExact_Fill)(count, points, colour);
    return TRUE;
}

static S32 CineSkip_FillNothing(S32, Struc_Point *, U16) {
    return TRUE;
}

/* Finds an actor's box on the screen by drawing a copy of him, which our views will cover. If he is
 * not drawn, the box lies beyond the screen. */
static ExactWindow CineSkip_FindActor(S32 slot, S32 slack) {
    const T_OBJET &actor = ListObjet[slot];
    if (actor.Obj.Body.Num == -1 || (actor.Flags & (SPRITE_3D | INVISIBLE)))
        return CINE_NOWHERE;
    Borrowed game("subject");
    CineBorrow_Drawing(game);
    game.keep(ListObjet[slot]).set(PtrMap, BufferTexture).set(ObjPtrMap, BufferTexture);
    game.set(RepMask, 0xFFFF).keep(ClipXMin).keep(ClipYMin).keep(ClipXMax).keep(ClipYMax);
    UnsetClip();
    Switch_Fillers(FILL_POLY_FOG);
    if (!(actor.WorkFlags & MANUAL_INTER_FRAME))
        ObjectSetInterFrame(&ListObjet[slot].Obj);
    if (!ObjectDisplay(&ListObjet[slot].Obj))
        return CINE_NOWHERE;
    ExactWindow box = {ScreenXMin - slack, ScreenYMin - slack, ScreenXMax + slack, ScreenYMax + slack};
    /* The engine's test reads one pixel past each row, which at the right edge is the next row's first. */
    if (box.right >= ClipWindowXMax)
        box.left = INT32_MIN;
    return box;
}

static bool CineSkip_IsPainted(const T_OBJET &actor) {
    return (actor.Flags & OBJ_BACKGROUND) && actor.Obj.Body.Num != -1;
}

static ExactWindow CineSkip_Union(const ExactWindow &a, const ExactWindow &b) {
    const ExactWindow both = {SDL_min(a.left, b.left), SDL_min(a.top, b.top), SDL_max(a.right, b.right),
                              SDL_max(a.bottom, b.bottom)};
    return a.top == INT32_MAX ? b : b.top == INT32_MAX ? a
                                                       : both;
}

/* The game copies the box of a painted actor into its background, so that must be filled too. */
static void CineSkip_FindNeeded(void) {
    enum {
        SLACK = 8
    };
    ExactWindow painted = s_cine_skip.painted = CINE_NOWHERE;
    for (S32 i = 0; i < NbObjets; i++)
        if (CineSkip_IsPainted(ListObjet[i]))
            painted = CineSkip_Union(painted, CineSkip_FindActor(i, SLACK));
    s_cine_skip.needed = CineSkip_Union(painted, CineSkip_FindActor(NumObjFollow, SLACK));
    s_cine_skip.painted = painted;
}

static void CineSkip_CopyPainted(void *to, const void *from) {
    const ExactWindow &box = s_cine_skip.painted;
    const S32 width = static_cast<S32>(ModeDesiredX), last_row = static_cast<S32>(ModeDesiredY) - 1;
    const S32 left = SDL_max(box.left, 0), count = SDL_min(box.right, width - 1) - left + 1;
    for (S32 y = SDL_max(box.top, 0); count > 0 && y <= SDL_min(box.bottom, last_row); y++) {
        const ptrdiff_t at = static_cast<ptrdiff_t>(y) * width + left;
        memcpy(static_cast<U8 *>(to) + at, static_cast<const U8 *>(from) + at, static_cast<size_t>(count));
    }
}

/* The game's pass picks its fillers once its camera is set. This stands in for that choice, once. */
static void CineSkip_SwitchFillers(void) {
    Table_Switch[FILL_POLY_FOG_ZBUFFER] = s_cine_skip.real_switch;
    CineSkip_FindNeeded();
    s_cine_skip.blocked = false;
    s_cine_skip.real_switch();
}

/* Of those that have all of these flags. */
static bool CineSkip_PaintsActors(U32 flags) {
    for (S32 i = 0; i < NbObjets; i++)
        if (CineSkip_IsPainted(ListObjet[i]) && (ListObjet[i].Flags & flags) == flags)
            return true;
    return false;
}

static bool CineSkip_HasSpare(void) {
    const size_t size = static_cast<size_t>(ModeDesiredX) * ModeDesiredY;
    if (size > s_cine_skip.spare_size) {
        free(s_cine_skip.spare);
        s_cine_skip.spare = malloc(size);
        s_cine_skip.spare_size = s_cine_skip.spare ? size : 0;
    }
    return s_cine_skip.spare != NULL;
}

/* Rain spends random numbers by the depth of the whole picture, and we cannot find a painted sprite's box. */
static bool CineSkip_IsSafe(void) {
    return !CineGame_IsRaining() && !CineGame_State().games_cutscene && !CineSkip_PaintsActors(SPRITE_3D);
}

static bool CineSkip_MayHelp(bool covered) {
    return covered && CubeMode == CUBE_EXTERIEUR && CineExact_Applies();
}

void CineSkip_FullPass(bool covered, bool in_main_loop) {
    const bool comes_in_a_run = s_cine_skip.full_passes >= CINE_FULL_PASSES_FIRST;
    s_cine_skip.full_passes += comes_in_a_run ? 0 : 1;
    s_cine_skip.world_time = LastSimRefHR;
    s_cine_skip.is_partial = false;
    if (!CineSkip_MayHelp(covered))
        return;
    CineDrawers drawers = CineExact_Drawers();
    const bool paints = CineSkip_PaintsActors(0);
    s_cine_skip.painted = paints ? CINE_EVERYWHERE : CINE_NOWHERE;
    drawers.figures = drawers.waders = CineSkip_FillFigure;
    s_cine_skip.is_partial =
        in_main_loop && comes_in_a_run && CineSkip_IsSafe() && (!paints || CineSkip_HasSpare());
    if (s_cine_skip.is_partial)
        drawers.land = CineSkip_Fill;
    CineDrawers_Lend(drawers);
    if (!s_cine_skip.is_partial)
        return;
    s_cine_skip.camera = CineGame_State().camera;
    s_cine_skip.light[0] = AlphaLight;
    s_cine_skip.light[1] = BetaLight;
    memcpy(s_cine_skip.variables, ListVarGame, sizeof s_cine_skip.variables);
    s_cine_skip.real_switch = Table_Switch[FILL_POLY_FOG_ZBUFFER];
    Table_Switch[FILL_POLY_FOG_ZBUFFER] = CineSkip_SwitchFillers;
}

void CineSkip_DrawTheRest(void) {
    if (!s_cine_skip.is_partial)
        return;
    s_cine_skip.is_partial = false;
    Borrowed game("fill");
    CineBorrow_Camera(game);
    CineBorrow_Drawing(game);
    CineDecorInSight decor;
    decor.save();
    game.set(Log, Screen);
    game.set(AlphaLight, s_cine_skip.light[0]).set(BetaLight, s_cine_skip.light[1]);
    game.keepBytes(ListVarGame, sizeof s_cine_skip.variables);
    memcpy(ListVarGame, s_cine_skip.variables, sizeof s_cine_skip.variables);
    game.keep(ClipXMin).keep(ClipYMin).keep(ClipXMax).keep(ClipYMax);
    game.keep(ClipWindowXMin).keep(ClipWindowYMin).keep(ClipWindowXMax).keep(ClipWindowYMax);
    UnsetClipWindow();
    ClearAniPoly();
    if (CineExact_Applies())
        CineDrawers_Borrow(game, CineExact_Drawers());
    CineOutdoors_Aim(game, s_cine_skip.camera);
    CineSkip_CopyPainted(s_cine_skip.spare, Screen);
    CineOutdoors_DrawLandscape();
    CineSkip_CopyPainted(Screen, s_cine_skip.spare);
    FiltreAnimatedPolys();
    decor.restore();
    Switch_Fillers(FILL_POLY_TEXTURES);
}

/* At a short step, passes come between those in which the world moves, and only the actors' poses change. The
 * game presents such a pass if it shows any actor, and the followed one is the only one that we have left
 * it. */
static bool CineSkip_StillHasEnough(void) {
    const ExactWindow &have = s_cine_skip.needed;
    if (!CineCover_SawFigures() || !CineSkip_IsSafe())
        return false;
    const ExactWindow need = CineSkip_FindActor(NumObjFollow, 1);
    return need.top != INT32_MAX && need.left >= have.left && need.right <= have.right &&
           need.top >= have.top && need.bottom <= have.bottom;
}

void CineSkip_PartialPass(bool covered, bool in_main_loop) {
    const bool world_is_still = in_main_loop && FixedTimestep > 0 && LastSimRefHR == s_cine_skip.world_time;
    const bool may_help = CineSkip_MayHelp(covered);
    if (!world_is_still)
        s_cine_skip.full_passes = 0;
    if (may_help) {
        CineDrawers drawers = CineExact_Drawers();
        drawers.figures = CineSkip_FillNothing;
        CineDrawers_Lend(drawers);
    }
    if (s_cine_skip.is_partial && !(may_help && world_is_still && CineSkip_StillHasEnough())) {
        s_cine_skip.full_passes = 0;
        CineSkip_DrawTheRest();
    }
}

void CineSkip_Forget(void) {
    s_cine_skip.is_partial = false;
    s_cine_skip.full_passes = 0;
}

/* The water steps only if some is in sight, and a skipped pass knows only that some may be. */
void Cine_BeforeWater(void) {
    if (NbAniPoly && TimerRefHR > static_cast<U32>(TimerAniPoly))
        CineSkip_DrawTheRest();
}
