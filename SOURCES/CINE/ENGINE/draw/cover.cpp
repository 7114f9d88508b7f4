#include "CINE/ENGINE/draw/cover.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/canvas.h"
#include "CINE/ENGINE/draw/indoors.h"

static struct {
    bool is_on;
    bool is_handed_over;

    /* Whether a stock engine would present this pass. */
    bool background_changes;
    bool has_figures, had_figures; /* any moving box, in this pass and in the last */

    bool game_is_silent; /* it has presented nothing since before the world last moved */
    bool owes_frame;     /* the screen may still show something of ours that has gone */
    bool world_moved;    /* since the last pass */
    U32 world_time;

    bool has_overlay; /* not in blend */
} s_cine_cover;

void CineCover_Present(void) {
    BoxStaticAdd(0, 0, static_cast<S32>(ModeDesiredX) - 1, static_cast<S32>(ModeDesiredY) - 1);
    s_cine_cover.owes_frame = false;
}

/* Gives the game back what a partial redraw builds on. */
static void CineCover_Lift(void) {
    const CineRows rows;
    if (CubeMode == CUBE_INTERIEUR)
        CineIndoors_RelistBricks();
    memcpy(rows.at(rows.top), static_cast<U8 *>(Screen) + (rows.at(rows.top) - rows.pixels), rows.size());
    BoxClean();
}

void CineCover_StartPass(bool is_partial, bool will_cover, bool in_main_loop) {
    s_cine_cover.background_changes = !is_partial || !in_main_loop || !s_cine_cover.is_on ||
                                      s_cine_cover.is_handed_over ||
                                      (CubeMode == CUBE_EXTERIEUR && NbAniPoly && RefreshAniPoly);
    s_cine_cover.had_figures = s_cine_cover.has_figures;
    s_cine_cover.has_figures = false;
    /* The game also copies from Log: moving water into its background, so that too needs its own picture. */
    if (s_cine_cover.is_on && is_partial && (!will_cover || CubeMode == CUBE_EXTERIEUR))
        CineCover_Lift();
    s_cine_cover.world_moved =
        in_main_loop && (FixedTimestep <= 0 || LastSimRefHR != s_cine_cover.world_time);
    s_cine_cover.world_time = LastSimRefHR;
    s_cine_cover.owes_frame = is_partial && (s_cine_cover.owes_frame || s_cine_cover.is_on);
    s_cine_cover.is_on = s_cine_cover.is_handed_over = false;
}

static void CineCover_NoteFigure(T_BOX *) {
    s_cine_cover.has_figures = true;
}

/* The engine's lists are private, but it shows each moving box to the routine that wipes it. */
static void CineCover_TakeBoxes(void) {
    Borrowed game;
    game.set(BoxOneClean, CineCover_NoteFigure);
    BoxClean();
    BoxReset();
}

void CineCover_BeforeViews(void) {
    CineCover_TakeBoxes();
}

void CineCover_AfterViews(void) {
    BoxReset();
    s_cine_cover.is_on = true;
}

/* The game presents nothing while its own camera sees nobody, and our views must not freeze then. Mostly it
 * has only lost the hero until the world next moves, so we wait for that, and present no more than it. */
static bool CineCover_ViewsNeedFrame(void) {
    CineCover_TakeBoxes();
    const bool game_presents =
        s_cine_cover.background_changes || s_cine_cover.has_figures || s_cine_cover.had_figures;
    s_cine_cover.game_is_silent = !game_presents && (s_cine_cover.game_is_silent || s_cine_cover.world_moved);
    return game_presents || s_cine_cover.game_is_silent;
}

/* With no views the game keeps its boxes. One more changes nothing if it has any, and we cannot tell. */
static bool CineCover_RestNeedsFrame(void) {
    return s_cine_cover.owes_frame && (s_cine_cover.had_figures || s_cine_cover.world_moved);
}

/* not in blend { */
void CineCover_NoteOverlay(bool has_overlay) {
    s_cine_cover.has_overlay = has_overlay;
    s_cine_cover.owes_frame = s_cine_cover.owes_frame || has_overlay;
}
/* } not in blend */

void CineCover_EndPass(void) {
    if (s_cine_cover.is_on ? CineCover_ViewsNeedFrame() : CineCover_RestNeedsFrame())
        CineCover_Present();
    s_cine_cover.owes_frame = s_cine_cover.owes_frame || s_cine_cover.has_overlay; /* not in blend */
}

bool CineCover_IsOn(void) {
    return s_cine_cover.is_on;
}

/* not in blend { */
bool CineCover_SawFigures(void) {
    return s_cine_cover.is_on && s_cine_cover.has_figures;
}
/* } not in blend */

bool CineCover_HandOver(void) {
    const bool is_bare = s_cine_cover.is_on && !s_cine_cover.is_handed_over;
    s_cine_cover.is_handed_over = true;
    return is_bare;
}

void Cine_Paused(void) {
    if (s_cine_cover.is_on)
        CineCover_TakeBoxes();
}
