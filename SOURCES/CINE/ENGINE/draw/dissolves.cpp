#include "CINE/ENGINE/draw/dissolves.h"

static struct {
    Dissolve dissolve;
    bool wants_pass;
    /* Of the last frame that was presented. */
    U8 palette[256 * 3];
    U32 time;
} s_cine_dissolves;

void CineDissolve_StartFrom(const void *picture) {
    Dissolve_Start(&s_cine_dissolves.dissolve, static_cast<const U8 *>(picture),
                   static_cast<S32>(ModeDesiredX), static_cast<S32>(ModeDesiredY), s_cine_dissolves.palette);
}

void CineDissolve_Watch(bool is_shown) {
    if (Rearranging_Found() == REARRANGED_BY_CUT) {
        Dissolve_Stop(&s_cine_dissolves.dissolve);
        s_cine_dissolves.wants_pass = false;
    } else if (Rearranging_Found() == REARRANGED_NOW) {
        if (is_shown)
            CineDissolve_StartFrom(Log);
        s_cine_dissolves.wants_pass = !is_shown;
    }
}

bool CineDissolve_WantsPass(void) {
    return s_cine_dissolves.wants_pass;
}

void CineDissolve_TakePass(void) {
    if (s_cine_dissolves.wants_pass)
        CineDissolve_StartFrom(Log);
    s_cine_dissolves.wants_pass = false;
}

bool CineDissolve_IsRunning(void) {
    return s_cine_dissolves.dissolve.left_ms > 0;
}

/* The game's own clock stands still in a dialogue. */
void CineDissolve_Present(CinePicture frame, const U8 *palette) {
    if (CineDissolve_IsRunning()) {
        Dissolve_Draw(&s_cine_dissolves.dissolve, frame,
                      Fixed_Clamp(TimerSystemHR - s_cine_dissolves.time, 0, INT32_MAX));
        FrameInfo_NoteOverlay();
    }
    memcpy(s_cine_dissolves.palette, palette, sizeof s_cine_dissolves.palette);
    s_cine_dissolves.time = TimerSystemHR;
}
