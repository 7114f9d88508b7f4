#include "CINE/ENGINE/cutscene/talk_overlay.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/cutscene/screen.h"

static uint32_t CineTalkOverlay_Colour(const U8 *palette, U8 index) {
    const U8 *colour = palette + static_cast<size_t>(index) * 3;
    return 0xFF000000 | static_cast<uint32_t>(colour[0] << 16 | colour[1] << 8 | colour[2]);
}

/* Where the overlay has covered a part, its frame and its letters come back, and the rest is shaded as the
 * game shades what lies behind it. The game keeps the box without its letters in its background. */
static void CineTalkOverlay_Uncover(CinePicture frame, const U8 *palette, CineRect part, bool is_box) {
    enum {
        FRAME = 2,
        CORNER = 3 /* which is rounded */
    };
    for (S32 y = SDL_max(part.y, 0); y < SDL_min(part.y + part.h, frame.h); y++) {
        const U8 *shown = static_cast<const U8 *>(Log) + TabOffLine[y];
        const U8 *bare = static_cast<const U8 *>(Screen) + TabOffLine[y];
        uint32_t *pixels = frame.pixels + static_cast<ptrdiff_t>(y) * frame.stride;
        const S32 depth = SDL_min(y - part.y, part.y + part.h - 1 - y);
        for (S32 x = SDL_max(part.x, 0); x < SDL_min(part.x + part.w, frame.w); x++) {
            const uint32_t games = CineTalkOverlay_Colour(palette, shown[x]);
            const S32 inset = SDL_min(x - part.x, part.x + part.w - 1 - x);
            if (depth + inset < CORNER)
                continue;
            if (!is_box || depth < FRAME || inset < FRAME || shown[x] != bare[x])
                pixels[x] = games;
            else if ((pixels[x] | 0xFF000000) != games)
                pixels[x] = 0xFF000000 | (pixels[x] >> 2 & 0x3F3F3F);
        }
    }
}

void CineTalkOverlay_Draw(CinePicture frame, const U8 *palette, CineTalkParts parts) {
    /* Of the game's menu of answers. */
    enum {
        TOP = 10,
        ROW_HEIGHT = 51,
        ROW_STEP = 56
    };
    const Borrowed turn("overlay");
    Playback_Draw(frame, CineScreen_Light(palette));
    const CineRect box = {Dial_X0, Dial_Y0, Dial_X1 - Dial_X0 + 1, Dial_Y1 - Dial_Y0 + 1};
    if (parts.has_box)
        CineTalkOverlay_Uncover(frame, palette, box, true);
    for (S32 i = 0; i < parts.menu_rows; i++) {
        const CineRect row = {UI_CENTER_X - LargeurMenu / 2, TOP + UI_VCENTER_OFS + i * ROW_STEP,
                              LargeurMenu + 1, ROW_HEIGHT};
        CineTalkOverlay_Uncover(frame, palette, row, false);
    }
}
