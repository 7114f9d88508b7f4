#include "CINE/ENGINE/draw/holes.h"

#include "CINE/ENGINE/draw/cover.h"
#include "CINE/ENGINE/draw/dissolves.h"

static struct {
    bool was_covered, was_blending; /* in the last pass that came to its end */
    U8 *last;                       /* that picture, in the first pass of a blend or the first after one */
} s_cine_holes;

static size_t CineHoles_Pixels(void) {
    return static_cast<size_t>(ModeDesiredX) * ModeDesiredY;
}

/* A hole always reaches down to the last row. */
static bool CineHoles_IsInPicture(void) {
    const U8 *row = static_cast<const U8 *>(Log) + CineHoles_Pixels() - ModeDesiredX;
    U32 black = 0;
    for (U32 x = 0; x < ModeDesiredX && black < ModeDesiredX / 16; x++)
        black = row[x] ? 0 : black + 1;
    return black == ModeDesiredX / 16;
}

void CineHoles_StartPass(bool will_cover) {
    if (s_cine_holes.last || CubeMode != CUBE_EXTERIEUR || !Camera_IsInPlay() ||
        Rearranging_Found() != REARRANGED_NOT)
        return;
    const bool starts = will_cover && FrameInfo_Get()->blending && !s_cine_holes.was_covered;
    const bool ends = !will_cover && s_cine_holes.was_blending && CineCover_IsOn();
    if (ends || (starts && CineHoles_IsInPicture()))
        s_cine_holes.last = static_cast<U8 *>(malloc(CineHoles_Pixels()));
    if (s_cine_holes.last)
        memcpy(s_cine_holes.last, Log, CineHoles_Pixels());
}

/* The game has wiped its actors from its last picture, so only the hole is taken from that. */
static void CineHoles_LayOverViews(U8 *last) {
    const U8 *views = static_cast<const U8 *>(Log);
    for (size_t i = 0; i < CineHoles_Pixels(); i++)
        last[i] = last[i] ? views[i] : 0;
}

void CineHoles_EndPass(void) {
    const bool is_covered = CineCover_IsOn();
    if (s_cine_holes.last && is_covered && !s_cine_holes.was_covered) {
        CineHoles_LayOverViews(s_cine_holes.last);
        CineDissolve_StartFrom(s_cine_holes.last);
    } else if (s_cine_holes.last && !is_covered && s_cine_holes.was_covered && CineHoles_IsInPicture()) {
        CineDissolve_StartFrom(s_cine_holes.last);
    }
    free(s_cine_holes.last);
    s_cine_holes.last = NULL;
    s_cine_holes.was_covered = is_covered;
    s_cine_holes.was_blending = FrameInfo_Get()->blending != 0;
}
