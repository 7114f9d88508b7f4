#include "CINE/ENGINE/draw/view_pass.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/backdrops.h"
#include "CINE/ENGINE/draw/canvas.h"
#include "CINE/ENGINE/draw/cover.h"
#include "CINE/ENGINE/draw/decor.h"
#include "CINE/ENGINE/draw/dissolves.h"
#include "CINE/ENGINE/draw/drawers.h"
#include "CINE/ENGINE/draw/holes.h"
#include "CINE/ENGINE/draw/indoors.h"
#include "CINE/ENGINE/draw/labels.h"
#include "CINE/ENGINE/draw/outdoors.h"
#include "CINE/ENGINE/draw/skipped_fill.h"
#include "CINE/ENGINE/draw/weather.h"
#include "CINE/ENGINE/game.h"
#include "CINE/ENGINE/outlines.h"
#include "CINE/ENGINE/players/looks.h"

enum {
    /* none of AffScene's modes, so that it draws no background and presents nothing */
    CINE_AFF_NO_BACKGROUND = 0x100
};

static struct {
    bool in_main_loop;      /* this AffScene is the main loop's own */
    const CineViews *views; /* for this AffScene */
    const CineView *nested; /* the one being drawn */
    bool raining;
} s_cine_pass;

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
    game.keep(Nxw).keep(Nyw).keep(Nzw).keep(ShadowCol).keep(ScaleFactorSprite);
    game.keep(XMap).keep(YMap).keep(ZMap);
    CineBorrow_Drawing(game);

    /* What must happen once a frame, and has. */
    game.set(RainEnable, 0)
        .set(AnimateTexture, 0)
        .set(ProtectActif, 0)
        .set(MaxPolySea, 0)
        .set(SamplesEnable, 0);
    game.set(NumObjFollow, -1);
}

/* not in blend { */
static bool CinePass_IsBare(void) {
    return Camera_IsInDialogue() || Toolbox_WantsBareWorld();
}

/* The font has one size, and would cover a low view. View 1 keeps its labels. */
static bool CinePass_MayBeLabelled(const CineView &view, const CineCanvas &canvas) {
    enum {
        LABELLED_ROWS = 120
    };
    return !CinePass_IsBare() && (&view == s_cine_pass.views->view || canvas.bounds.h >= LABELLED_ROWS);
}

static void CinePass_EnterSplit(const CineViews &views, const CineRows &rows) {
    CineLabels_NoteSplit(views.count > 1);
    const CineRect first = CineRegion_Bounds(&views.view[0].region);
    if (first.w < rows.width || first.h < static_cast<S32>(ModeDesiredY) || views.count > 1)
        memset(rows.at(rows.top),
               CubeMode == CUBE_EXTERIEUR ? 0 : Sightings_Ink(PtrPalCurrent, LAYOUT_ROOM_MARGIN),
               rows.size());
    CinePlayers_Enter();
}
/* } not in blend */

static void CinePass_DrawView(const CineView &view, const CineRows &rows) {
    CineCanvas canvas;
    canvas.side = 1;
    canvas.bounds = CineRegion_Bounds(&view.region);
    canvas.centre_x = view.region.centre_x - canvas.bounds.x;
    canvas.centre_y = view.region.centre_y - canvas.bounds.y;
    /* not in blend { */
    if (canvas.bounds.w <= 0)
        return;
    const S32 scale = Lens_RoomScale(CineView_Lens(&view, CubeMode == CUBE_EXTERIEUR));
    if (scale > 1)
        CineCanvas_Shrink(canvas, view.region, scale);
    const S32 screen_h =
        static_cast<S32>(ModeDesiredY) / canvas.side; /* the canvas is about to take its place */
    /* } not in blend */
    Borrowed game;
    CineBorrow_Camera(game);
    if (!(CubeMode == CUBE_EXTERIEUR ? CineOutdoors_Draw(game, canvas, view)
                                     : CineIndoors_Draw(game, canvas, view)))
        return;
    bool labelled = !Camera_IsInDialogue();
    labelled = labelled && CinePass_MayBeLabelled(view, canvas); /* not in blend */
    CineLabels_ChooseForView(game, labelled);
    game.set(s_cine_pass.nested, &view);
    CineOutlines_Begin(static_cast<S32>(&view - s_cine_pass.views->view)); /* not in blend */
    AffScene(CINE_AFF_NO_BACKGROUND);
    UnsetClip();
    /* not in blend { */
    if (!CinePass_IsBare())
        CinePlayers_Mark(screen_h);
    if (scale > 1) {
        CineCanvas_ShowEnlarged(canvas, view.region, rows);
        return;
    }
    /* } not in blend */
    CineCanvas_Show(canvas, view.region, rows);
}

static void CinePass_DrawViews(const CineViews &views) {
    const CineRows rows;
    CineLabels_LookUpLines();
    Borrowed game("views");
    s_cine_pass.raining = CineGame_IsRaining();
    if (CubeMode == CUBE_EXTERIEUR) {
        CineWeather_AnimateWater(game);
        CineBackdrops_CheckLand(CineWeather_WaterStep()); /* not in blend */
    }
    CinePass_KeepGame(game);

    CineDecorInSight decor;
    decor.save();

    CinePass_EnterSplit(views, rows); /* not in blend */
    for (int i = 0; i < views.count; i++) {
        CineBackdrops_Choose(views.count, i); /* not in blend */
        CinePass_DrawView(views.view[i], rows);
    }
    CinePlayers_Leave(); /* not in blend */
    decor.restore();
    CineLabels_LookUpLines();
}

void CinePass_ComesFromMainLoop(void) {
    s_cine_pass.in_main_loop = true;
}

void Cine_PassStart(S32 mode) {
    if (s_cine_pass.nested)
        return;
    CineBackdrops_Age(); /* not in blend */
    s_cine_pass.views = Director_Views(!s_cine_pass.in_main_loop);

    const bool partial = mode == AFF_OBJETS_FLIP || mode == AFF_OBJETS_NO_FLIP;
    /* not in blend { */
    const HostState state = CineGame_State();
    if (FreeCamera_Applies(&state))
        TestNumObjFollow = FALSE;
    CineDrawers_TakeBack(); /* a pass starts again if it finds the hero hidden */
    CineDissolve_Watch(CineCover_IsOn());
    CineHoles_StartPass(s_cine_pass.views->count > 0);
    const bool goes_unseen = s_cine_pass.views->count > 0 && !CineDissolve_WantsPass();
    if (partial)
        CineSkip_PartialPass(goes_unseen, s_cine_pass.in_main_loop);
    else
        CineSkip_FullPass(goes_unseen, s_cine_pass.in_main_loop);
    /* } not in blend */
    CineCover_StartPass(partial, s_cine_pass.views->count > 0, s_cine_pass.in_main_loop);
}

void Cine_PassBeforeLabels(void) {
    if (s_cine_pass.nested) {
        CineOutlines_Draw(); /* not in blend */
        if (s_cine_pass.raining) {
            Switch_Fillers(FILL_POLY_FOG);
            CineWeather_DrawRain(s_cine_pass.nested->pose.at);
            Switch_Fillers(FILL_POLY_TEXTURES);
        }
        return;
    }
    CineDrawers_TakeBack();  /* not in blend */
    CineDissolve_TakePass(); /* not in blend */
    if (!s_cine_pass.views->count)
        return;
    CineCover_BeforeViews();
    CinePass_DrawViews(*s_cine_pass.views);
    CineCover_AfterViews();
    CineLabels_Hide();
}

bool Cine_PassAfterLabels(void) {
    if (s_cine_pass.nested)
        return true;
    if (CineCover_IsOn())
        CineLabels_Unhide();
    CineHoles_EndPass();                                                     /* not in blend */
    CineCover_NoteOverlay(Cutscene_IsDrawing() || CineDissolve_IsRunning()); /* not in blend */
    CineCover_EndPass();
    /* not in blend { */
    if (Desk_NeedsFrame())
        CineCover_Present();
    /* } not in blend */
    s_cine_pass.in_main_loop = false;
    return false;
}

/* A big dialogue box is laid over the last frame, with no pass of the game's, and its bubble goes where the
 * game's camera sees the speaker. So that frame is drawn again, from that camera. */
static void CinePass_ShowGamesCamera(void) {
    static CineViews whole;
    whole = *Director_Views(true);
    CineDissolve_Watch(true); /* not in blend */
    whole.count = 1;
    s_cine_pass.views = &whole;
    CinePass_DrawViews(whole);
    FrameInfo_NoteViews(true);
    CineCover_AfterViews();
    CineCover_Present();
}

void Cine_BackupScreen(void) {
    CineSkip_DrawTheRest(); /* not in blend */
    /* With the letterbox, the text lies over a picture that has replaced the world. */
    if (CineCover_HandOver() && Camera_IsInDialogue() && !Dial_Letterbox)
        CinePass_ShowGamesCamera();
}
