/* On a screen of many views, most stand still. Each of those keeps its landscape from frame to frame, as the
 * game does for its own still camera. All are drawn afresh when the land changes, as its water does four
 * times a second. */

enum {
    CINE_MANY_VIEWS = 5
};

struct CineBackdrop {
    CineView view;
    U32 drawing; /* the last that showed it */
    CineDecorInSight decor;
    U8 *memory; /* the colours, then the depths */
    size_t pixels;
};

/* All that the look of the land depends on, within one cube. */
struct CineLand {
    S32 water, light[2], fog[2], horizon, filter;
    U8 is_set[MAX_VARS_GAME]; /* a variable shows or hides decor */
};

static struct {
    U32 drawing;
    CineLand land;
    CineBackdrop of_view[VIEWS_MAX];
} s_cine_backdrops;

/* Call it before each drawing of the world, and once more when the cube changes. */
static void CineBackdrops_Age(void) {
    s_cine_backdrops.drawing++;
}

/* Before the views of a drawing, with the step that their water is at. */
static void CineBackdrops_CheckLand(S32 water) {
    CineLand land = {
        water,
        {AlphaLight, BetaLight},
        {StartZFog, ClipZFar},
        FlagDrawHorizon,
        PolyTexFilter,
        {0},
    };
    for (S32 i = 0; i < MAX_VARS_GAME; i++)
        land.is_set[i] = ListVarGame[i] != 0;
    if (memcmp(&land, &s_cine_backdrops.land, sizeof land) != 0)
        CineBackdrops_Age();
    s_cine_backdrops.land = land;
}

/* NULL where the view is to keep nothing. */
static CineBackdrop *CineBackdrops_For(const CineViews &views, int index) {
    return views.count < CINE_MANY_VIEWS ? NULL : &s_cine_backdrops.of_view[index];
}

static bool CineBackdrop_Restore(CineBackdrop &backdrop, const CineView &view) {
    if (backdrop.drawing + 1 != s_cine_backdrops.drawing || !CineView_Equal(&backdrop.view, &view))
        return false;
    backdrop.drawing++;
    backdrop.decor.restore();
    memcpy(Log, backdrop.memory, backdrop.pixels);
    memcpy(PtrZBuffer, backdrop.memory + backdrop.pixels, backdrop.pixels * sizeof *PtrZBuffer);
    return true;
}

static void CineBackdrop_Store(CineBackdrop &backdrop, const CineView &view) {
    const size_t pixels = static_cast<size_t>(ModeDesiredX) * ModeDesiredY;
    if (pixels != backdrop.pixels) {
        free(backdrop.memory);
        backdrop.memory = static_cast<U8 *>(malloc(pixels * (1 + sizeof *PtrZBuffer)));
        backdrop.pixels = backdrop.memory ? pixels : 0;
    }
    if (!backdrop.memory)
        return;
    backdrop.view = view;
    backdrop.drawing = s_cine_backdrops.drawing;
    backdrop.decor.save();
    memcpy(backdrop.memory, Log, pixels);
    memcpy(backdrop.memory + pixels, PtrZBuffer, pixels * sizeof *PtrZBuffer);
}
