#include "CINE/ENGINE/draw/view_pass.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/backdrops.h"
#include "CINE/ENGINE/draw/canvas.h"
#include "CINE/ENGINE/draw/decor.h"
#include "CINE/ENGINE/draw/indoors.h"
#include "CINE/ENGINE/draw/outdoors.h"
#include "CINE/ENGINE/draw/skipped_fill.h"
#include "CINE/ENGINE/draw/weather.h"
#include "CINE/ENGINE/game.h"
#include "CINE/ENGINE/players/looks.h"

enum {
    /* none of AffScene's modes, so that it draws no background and presents nothing */
    CINE_AFF_NO_BACKGROUND = 0x100,
    /* the font has one size, and would cover a lower view; view 1 keeps its labels */
    CINE_LABELLED_ROWS = 120,
    /* none of the kinds of label, so that it is updated and not drawn */
    CINE_LABEL_UNSEEN = 0xFF
};

static struct {
    bool in_main_loop;      /* this AffScene is the main loop's own */
    const CineViews *views; /* for this AffScene */
    const CineView *nested; /* the one being drawn */
    bool covered;           /* Log holds our views in place of the game's picture */
    bool raining;
    S16 label_kind[MAX_INCRUST_DISP];
} s_cine_pass;

static bool CinePass_FollowsActor(const T_INCRUST_DISP &label) {
    return label.Num != -1 && (label.Move & 0xFF) != 0;
}

/* The engine would put the label of an actor behind the camera in the corner of the screen. */
static bool CinePass_SeesActorOf(const T_INCRUST_DISP &label) {
    const T_OBJET &actor = ListObjet[((label.Move & 0xFF) == 1 ? label.Info : label.Move >> 8) & 0xFF];
    return PtrProjectPoint(actor.Obj.X, actor.Obj.Y + actor.YMax, actor.Obj.Z) != 0;
}

/* What the engine's drawing writes, and its game may read. */
static void CinePass_KeepGame(Borrowed &game) {
    game.keep(NbObjets)
        .keepBytes(ListObjet, static_cast<size_t>(MAX_OBJETS) * sizeof *ListObjet)
        .keepBytes(ListExtra, MAX_EXTRAS * sizeof *ListExtra);
    game.keep(ShadowX)
        .keep(ShadowY)
        .keep(ShadowZ)
        .keep(ShadowYHero)
        .keep(ShadowTestObject)
        .keep(IndexMapPolyTested);
    game.keep(X0).keep(Y0).keep(Z0).keep(ScaleFactorSprite).keep(XMap).keep(YMap).keep(ZMap);
    game.keep(ScreenXMin).keep(ScreenYMin).keep(ScreenXMax).keep(ScreenYMax).keep(Fill_Trame_Parity);
    game.keep(PtrTruePal).keep(PtrCLUTGouraud).keep(Fill_Logical_Palette);

    /* What must happen once a frame, and has. */
    game.set(RainEnable, 0)
        .set(AnimateTexture, 0)
        .set(ProtectActif, 0)
        .set(MaxPolySea, 0)
        .set(SamplesEnable, 0);
    game.set(NumObjFollow, -1);
}

static void CinePass_DrawView(const CineView &view, int32_t kept_as, const CineRows &rows) {
    CineCanvas canvas;
    canvas.bounds = CineRegion_Bounds(&view.region);
    canvas.centre_x = view.region.centre_x - canvas.bounds.x;
    canvas.centre_y = view.region.centre_y - canvas.bounds.y;
    if (canvas.bounds.w <= 0)
        return;
    Borrowed game;
    CineBorrow_Camera(game);
    if (!(CubeMode == CUBE_EXTERIEUR ? CineOutdoors_Draw(game, canvas, view, kept_as)
                                     : CineIndoors_Draw(game, canvas, view)))
        return;
    /* Labels over actors belong to each view; counters and the like to the screen, and the game draws
     * those. */
    const bool labelled = &view == s_cine_pass.views->view || canvas.bounds.h >= CINE_LABELLED_ROWS;
    game.keepBytes(ListIncrustDisp, MAX_INCRUST_DISP * sizeof *ListIncrustDisp);
    for (S32 i = 0; i < MAX_INCRUST_DISP; i++)
        if (!labelled || !CinePass_FollowsActor(ListIncrustDisp[i]) ||
            !CinePass_SeesActorOf(ListIncrustDisp[i]))
            ListIncrustDisp[i].Num = -1;
    game.set(s_cine_pass.nested, &view);
    AffScene(CINE_AFF_NO_BACKGROUND);
    UnsetClip();
    CinePlayers_Mark();
    CineCanvas_Show(canvas, view.region, rows);
}

static void CinePass_DrawViews(const CineViews &views) {
    const CineRows rows;
    Borrowed game("views");
    s_cine_pass.raining = CineGame_IsRaining();
    if (CubeMode == CUBE_EXTERIEUR)
        CineBackdrops_CheckLand(CineWeather_AnimateWater(game));
    CinePass_KeepGame(game);

    CineDecorInSight decor;
    decor.save();

    const CineRect first = CineRegion_Bounds(&views.view[0].region);
    if (first.w < rows.width || first.h < static_cast<S32>(ModeDesiredY) || views.count > 1)
        memset(rows.at(rows.top), 0, rows.size());
    CinePlayers_Enter();
    for (int i = 0; i < views.count; i++)
        CinePass_DrawView(views.view[i], LandCache_PlaceFor(views.count, i), rows);
    CinePlayers_Leave();
    decor.restore();
}

/* Gives the game back what a partial redraw builds on. */
static void CinePass_Uncover(void) {
    const CineRows rows;
    if (CubeMode == CUBE_INTERIEUR)
        CineIndoors_RelistBricks();
    memcpy(rows.at(rows.top), static_cast<U8 *>(Screen) + (rows.at(rows.top) - rows.pixels), rows.size());
    BoxClean();
    BoxStaticAdd(0, rows.top, rows.width - 1, rows.bottom);
}

void CinePass_ComesFromMainLoop(void) {
    s_cine_pass.in_main_loop = true;
}

void Cine_PassStart(S32 mode) {
    if (s_cine_pass.nested)
        return;
    CineBackdrops_Age();
    s_cine_pass.views = Director_Views(!s_cine_pass.in_main_loop);
    const HostState state = CineGame_State();
    if (FreeCamera_Applies(&state))
        TestNumObjFollow = FALSE;

    const bool partial = mode == AFF_OBJETS_FLIP || mode == AFF_OBJETS_NO_FLIP;
    if (partial)
        CineSkip_PartialPass();
    else
        CineSkip_FullPass(s_cine_pass.views->count && s_cine_pass.in_main_loop);
    /* The game also copies from Log: moving water into its background, so that too needs its own picture. */
    if (s_cine_pass.covered && partial && (!s_cine_pass.views->count || CubeMode == CUBE_EXTERIEUR))
        CinePass_Uncover();
    s_cine_pass.covered = false;
}

void Cine_PassBeforeLabels(void) {
    if (s_cine_pass.nested) {
        if (s_cine_pass.raining) {
            Switch_Fillers(FILL_POLY_FOG);
            CineWeather_DrawRain(s_cine_pass.nested->pose.at);
            Switch_Fillers(FILL_POLY_TEXTURES);
        }
        return;
    }
    if (!s_cine_pass.views->count)
        return;
    CinePass_DrawViews(*s_cine_pass.views);
    s_cine_pass.covered = true;
    /* With no moving box left, a fade or a menu that cleans up between its frames leaves our views
     * standing. */
    BoxReset();
    BoxStaticAdd(0, 0, static_cast<S32>(ModeDesiredX) - 1, static_cast<S32>(ModeDesiredY) - 1);
    for (S32 i = 0; i < MAX_INCRUST_DISP; i++) {
        s_cine_pass.label_kind[i] = ListIncrustDisp[i].Type;
        if (CinePass_FollowsActor(ListIncrustDisp[i]))
            ListIncrustDisp[i].Type = CINE_LABEL_UNSEEN;
    }
}

bool Cine_PassAfterLabels(void) {
    if (s_cine_pass.nested)
        return true;
    for (S32 i = 0; s_cine_pass.covered && i < MAX_INCRUST_DISP; i++)
        ListIncrustDisp[i].Type = s_cine_pass.label_kind[i];
    s_cine_pass.in_main_loop = false;
    return false;
}
