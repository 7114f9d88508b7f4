#include "CINE/dissolve.h"

#include "CINE/fixed.h"
#include "CINE/pixels.h"

#include <stddef.h>
#include <stdlib.h>

void Dissolve_Stop(Dissolve *dissolve) {
    free(dissolve->old.pixels);
    *dissolve = (Dissolve){.left_ms = 0};
}

static void lay_over(const Dissolve *dissolve, CinePicture frame) {
    const CinePicture old = dissolve->old;
    for (ptrdiff_t y = 0; y < old.h; y++)
        Pixels_Mix(frame.pixels + y * frame.stride, old.pixels + y * old.stride, old.w,
                   dissolve->left_ms * FIXED_ONE / DISSOLVE_MS);
}

static int fits(const Dissolve *dissolve, CinePicture frame) {
    return dissolve->left_ms > 0 && dissolve->old.w == frame.w && dissolve->old.h == frame.h;
}

void Dissolve_Start(Dissolve *dissolve, const uint8_t *entries, int32_t width, int32_t height,
                    const uint8_t *palette) {
    const size_t count = (size_t)width * (size_t)height;
    const CinePicture shown = {malloc(count * sizeof *shown.pixels), width, height, width};
    for (size_t i = 0; shown.pixels && i < count; i++) {
        const uint8_t *colour = palette + (size_t)entries[i] * 3;
        shown.pixels[i] = 0xFF000000 | (uint32_t)(colour[0] << 16 | colour[1] << 8 | colour[2]);
    }
    if (shown.pixels && fits(dissolve, shown))
        lay_over(dissolve, shown);
    Dissolve_Stop(dissolve);
    *dissolve = (Dissolve){shown, shown.pixels ? DISSOLVE_MS : 0};
}

void Dissolve_Draw(Dissolve *dissolve, CinePicture frame, int32_t elapsed_ms) {
    dissolve->left_ms -= Fixed_Clamp(elapsed_ms, 0, DISSOLVE_LONGEST_STEP);
    if (fits(dissolve, frame))
        lay_over(dissolve, frame);
    else
        Dissolve_Stop(dissolve);
}
