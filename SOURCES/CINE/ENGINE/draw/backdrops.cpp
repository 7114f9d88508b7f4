#include "CINE/ENGINE/draw/backdrops.h"

#include "CINE/ENGINE/draw/decor.h"

struct CineBackdrop {
    CineDecorInSight decor;
    U8 *memory; /* the colours, then the depths */
    size_t pixels;
};

static LandCache s_cine_land_cache;
static CineBackdrop s_cine_backdrops[VIEWS_MAX];
static int32_t s_cine_backdrop_place;

void CineBackdrops_Age(void) {
    LandCache_Age(&s_cine_land_cache);
}

void CineBackdrops_CheckLand(S32 water) {
    LandLook look = LandLook();
    look.water = water;
    look.light[0] = AlphaLight;
    look.light[1] = BetaLight;
    look.fog[0] = StartZFog;
    look.fog[1] = ClipZFar;
    look.horizon = FlagDrawHorizon;
    look.filter = PolyTexFilter;
    look.dither = GfxDitherShading;
    look.is_quick = Camera_Settings()->quick_views ? 1 : 0;
    for (S32 i = 0; i < MAX_VARS_GAME; i++)
        look.is_set[i] = ListVarGame[i] != 0;
    LandCache_CheckLook(&s_cine_land_cache, &look);
}

void CineBackdrops_Choose(int32_t view_count, int32_t view) {
    s_cine_backdrop_place =
        Camera_Settings()->shortcuts ? LandCache_PlaceFor(view_count, view) : LAND_NOT_KEPT;
}

bool CineBackdrops_Restore(const CineView &view) {
    const int32_t index = s_cine_backdrop_place;
    if (index == LAND_NOT_KEPT)
        return false;
    const CineBackdrop &backdrop = s_cine_backdrops[index];
    if (!LandCache_Reuse(&s_cine_land_cache, index, &view))
        return false;
    backdrop.decor.restore();
    memcpy(Log, backdrop.memory, backdrop.pixels);
    memcpy(PtrZBuffer, backdrop.memory + backdrop.pixels, backdrop.pixels * sizeof *PtrZBuffer);
    /* Coming back from the cubes round about rounds the eye, and the actors must stand as they would then. */
    if (FlagDrawHorizon)
        SetPosCamera(CameraX, CameraY, CameraZ);
    return true;
}

void CineBackdrops_Store(const CineView &view) {
    const int32_t index = s_cine_backdrop_place;
    if (index == LAND_NOT_KEPT)
        return;
    CineBackdrop &backdrop = s_cine_backdrops[index];
    const size_t pixels = static_cast<size_t>(ModeDesiredX) * ModeDesiredY;
    if (pixels != backdrop.pixels) {
        free(backdrop.memory);
        backdrop.memory = static_cast<U8 *>(malloc(pixels * (1 + sizeof *PtrZBuffer)));
        backdrop.pixels = backdrop.memory ? pixels : 0;
    }
    if (!backdrop.memory)
        return;
    LandCache_Stored(&s_cine_land_cache, index, &view);
    backdrop.decor.save();
    memcpy(backdrop.memory, Log, pixels);
    memcpy(backdrop.memory + pixels, PtrZBuffer, pixels * sizeof *PtrZBuffer);
}
