#include "CINE/ENGINE/draw/skipped_fill.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/decor.h"
#include "CINE/ENGINE/draw/exact_fillers.h"
#include "CINE/ENGINE/draw/outdoors.h"
#include "CINE/ENGINE/game.h"

enum {
    CINE_FULL_PASSES_FIRST =
        2 /* full passes come in runs; between partial ones skipping would only add work */
};

static struct {
    int full_passes;           /* in a row */
    bool is_partial;           /* Screen and the depth buffer lack what was passed over */
    S32 x0, y0, x1, y1;        /* the depth that is needed */
    bool blocked;              /* the rest has been made the nearest, since the pass cleared it */
    void (*real_switch)(void); /* while ours stands in for it */

    /* What the skipped pass was drawn from. */
    CamPose camera;
    S32 light[2];
    S16 variables[MAX_VARS_GAME]; /* they hide decor */
} s_cine_skip;

/* The sea's polygons are large, and one lies under the actor. With all else nearer, only his part of it is
 * textured. */
static void CineSkip_BlockOtherDepths(void) {
    const S32 width = static_cast<S32>(ModeDesiredX);
    const S32 left = Fixed_Clamp(s_cine_skip.x0, 0, width),
              right = Fixed_Clamp(static_cast<int64_t>(s_cine_skip.x1) + 1, left, width);
    U16 *row = PtrZBuffer;
    for (S32 y = 0; y < static_cast<S32>(ModeDesiredY); y++, row += width) {
        const bool is_needed = y >= s_cine_skip.y0 && y <= s_cine_skip.y1;
        memset(row, 0, static_cast<size_t>(is_needed ? left : right) * sizeof *row);
        memset(row + right, 0, static_cast<size_t>(width - right) * sizeof *row);
    }
    s_cine_skip.blocked = true;
}

static S32 CineSkip_Fill(S32 count, Struc_Point *points, U16 colour) {
    if (!s_cine_skip.blocked)
        CineSkip_BlockOtherDepths();
    if (Fill_Type == POLY_FLAG_ZBUFFER) { /* asks whether water is hidden: let it count as seen */
        IsPolygonHidden = FALSE;
        return TRUE;
    }
    unsigned outside = 15;
    for (const Struc_Point *point = points; point < points + count; point++)
        outside &= static_cast<unsigned>(
            (point->Pt_XE < s_cine_skip.x0) | (point->Pt_XE > s_cine_skip.x1) << 1 |
            (point->Pt_YE < s_cine_skip.y0) << 2 | (point->Pt_YE > s_cine_skip.y1) << 3);
    if (!outside)
        CineExact_Fill(count, points, colour);
    return TRUE;
}

static S32 CineSkip_FillNothing(S32, Struc_Point *, U16) {
    return TRUE;
}

/* Finds the actor's box on the screen by drawing a copy of him, which the pass is about to clear away. */
static void CineSkip_FindSubject(void) {
    enum {
        SLACK = 8
    };
    const T_OBJET &subject = ListObjet[NumObjFollow];
    s_cine_skip.x0 = s_cine_skip.y0 = INT32_MAX;
    if (subject.Obj.Body.Num == -1 || (subject.Flags & (SPRITE_3D | INVISIBLE)))
        return;
    Borrowed game("subject");
    CineBorrow_Drawing(game);
    game.keep(ListObjet[NumObjFollow]).set(PtrMap, BufferTexture).set(ObjPtrMap, BufferTexture);
    game.set(RepMask, 0xFFFF);
    Switch_Fillers(FILL_POLY_FOG);
    if (!(subject.WorkFlags & MANUAL_INTER_FRAME))
        ObjectSetInterFrame(&ListObjet[NumObjFollow].Obj);
    if (!ObjectDisplay(&ListObjet[NumObjFollow].Obj))
        return;
    s_cine_skip.x0 = ScreenXMin - SLACK;
    s_cine_skip.y0 = ScreenYMin - SLACK;
    s_cine_skip.x1 = ScreenXMax + SLACK;
    s_cine_skip.y1 = ScreenYMax + SLACK;
    /* The engine's test reads one pixel past each row, which at the right edge is the next row's first. */
    if (s_cine_skip.x1 >= ClipWindowXMax)
        s_cine_skip.x0 = INT32_MIN;
}

/* The game's pass picks its fillers once its camera is set. This stands in for that choice, once. */
static void CineSkip_SwitchFillers(void) {
    Table_Switch[FILL_POLY_FOG_ZBUFFER] = s_cine_skip.real_switch;
    CineSkip_FindSubject();
    s_cine_skip.blocked = false;
    s_cine_skip.real_switch();
}

static bool CineSkip_PaintsActorsIntoBackground(void) {
    for (S32 i = 0; i < NbObjets; i++)
        if ((ListObjet[i].Flags & OBJ_BACKGROUND) && ListObjet[i].Obj.Body.Num != -1)
            return true;
    return false;
}

static bool CineSkip_MayHelp(bool covered) {
    return covered && CubeMode == CUBE_EXTERIEUR && CineExact_Applies();
}

void CineSkip_FullPass(bool covered, bool in_main_loop) {
    const bool comes_in_a_run = s_cine_skip.full_passes >= CINE_FULL_PASSES_FIRST;
    s_cine_skip.full_passes += comes_in_a_run ? 0 : 1;
    s_cine_skip.is_partial = false;
    if (!CineSkip_MayHelp(covered))
        return;
    CineDrawers drawers = CineExact_Drawers();
    if (!CineSkip_PaintsActorsIntoBackground()) {
        drawers.figures = CineSkip_FillNothing;
        /* Rain spends random numbers by the depth of the whole picture. */
        s_cine_skip.is_partial =
            in_main_loop && comes_in_a_run && !CineGame_IsRaining() && !CineGame_State().games_cutscene;
    }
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
    CineOutdoors_DrawLandscape();
    FiltreAnimatedPolys();
    decor.restore();
    Switch_Fillers(FILL_POLY_TEXTURES);
}

void CineSkip_PartialPass(bool covered) {
    s_cine_skip.full_passes = 0;
    CineSkip_DrawTheRest();
    if (!CineSkip_MayHelp(covered))
        return;
    CineDrawers drawers = CineExact_Drawers();
    drawers.figures = CineSkip_FillNothing;
    CineDrawers_Lend(drawers);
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
