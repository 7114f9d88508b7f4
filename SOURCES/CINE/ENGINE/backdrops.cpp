/* On a screen of many views, most stand still. Each of those keeps its landscape from frame to frame, as the game
 * does for its own still camera. One a frame is drawn afresh, so a change to the land shows within 16 frames. */

enum { CINE_MANY_VIEWS = 5 };

/* Shadows, and so the game's collisions, heed only the decor that was drawn. Its list may move in the cache. */
struct CineDecorFlags {
    S32 count, flags[MAX_OBJ_DECORS];

    void save() {
        count = CubeMode == CUBE_EXTERIEUR ? Fixed_Clamp(NbObjDecors, 0, MAX_OBJ_DECORS) : 0;
        for (S32 i = 0; i < count; i++)
            flags[i] = ListDecors[i].Body;
    }

    void restore() const {
        for (S32 i = 0; i < count; i++)
            ListDecors[i].Body = flags[i];
    }
};

struct CineBackdrop {
    CineView view;
    U32 drawing; /* the last that showed it */
    CineDecorFlags decor;
    U8 *memory; /* the colours, then the depths */
    size_t pixels;
};

static struct {
    U32 drawing;
    CineBackdrop of_view[VIEWS_MAX];
} s_cine_backdrops;

/* Call it before each drawing of the world, and once more when the cube changes. */
static void CineBackdrops_Age(void) {
    s_cine_backdrops.drawing++;
}

/* NULL where the view is to keep nothing. */
static CineBackdrop *CineBackdrops_For(const CineViews &views, int index) {
    if (views.count < CINE_MANY_VIEWS)
        return NULL;
    CineBackdrop &backdrop = s_cine_backdrops.of_view[index];
    if (s_cine_backdrops.drawing % static_cast<U32>(views.count) == static_cast<U32>(index))
        backdrop.view.focal = 0;
    return &backdrop;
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
