#include "CINE/overlay.h"

#include "CINE/overlay_canvas.h"
#include "CINE/pixels.h"
#include "CINE/timeline.h"

#include <stdbool.h>
#include <string.h>

enum {
    STRIP = 2048
}; /* pixels of a scaled row that are made at a time */

/* Blackens a row from `left` up to `right`, as far as they are in the frame. */
static void black_span(CinePicture frame, int32_t y, int64_t left, int64_t right) {
    const int32_t first = Fixed_Clamp(left, 0, frame.w), end = Fixed_Clamp(right, first, frame.w);
    memset(Canvas_Row(frame, y) + first, 0, (size_t)(end - first) * sizeof *frame.pixels);
}

int32_t Overlay_BarHeight(int32_t frame_h) {
    return frame_h * OVERLAY_BAR / OVERLAY_HEIGHT;
}

void Overlay_Bars(CinePicture frame, int32_t shown) {
    const int32_t height = Fixed_Scale(Overlay_BarHeight(frame.h), Fixed_Clamp(shown, 0, FIXED_ONE));
    for (int32_t y = 0; y < height; y++) {
        black_span(frame, y, 0, frame.w);
        black_span(frame, frame.h - 1 - y, 0, frame.w);
    }
}

/* The wipes measure in half pixels from the frame's centre, so that pixel centres are whole numbers. */
static void wipe_circle(CinePicture frame, int64_t radius) {
    for (int32_t y = 0; y < frame.h; y++) {
        const int64_t dy = 2 * y + 1 - frame.h, square = radius * radius - dy * dy;
        const int64_t edge = square > 0 ? (frame.w - (int64_t)Fixed_Sqrt((uint64_t)square)) / 2 : frame.w;
        black_span(frame, y, 0, edge);
        black_span(frame, y, frame.w - edge, frame.w);
    }
}

enum {
    STAR_CORNERS = 10
};

/* Where a row crosses the outline, in pixels from the left and in order. */
static int cross_star(const CinePoint *corners, int32_t dy, int32_t width, int64_t *crossings) {
    int count = 0;
    for (int i = 0; i < STAR_CORNERS; i++) {
        const CinePoint a = corners[i], b = corners[(i + 1) % STAR_CORNERS];
        if ((a.y <= dy) == (b.y <= dy))
            continue;
        const int64_t x = (a.x + (int64_t)(b.x - a.x) * (dy - a.y) / (b.y - a.y) + width) / 2;
        int at = count++;
        for (; at > 0 && crossings[at - 1] > x; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = x;
    }
    return count;
}

static void wipe_star(CinePicture frame, int32_t inner_radius) {
    CinePoint corners[STAR_CORNERS];
    for (int i = 0; i < STAR_CORNERS; i++) {
        const int32_t radius = i % 2 ? inner_radius : inner_radius * 9 / 4;
        const int32_t angle = (int32_t)Fixed_Divide((int64_t)i * ANGLE_TURN, STAR_CORNERS);
        corners[i] =
            (CinePoint){Fixed_Scale(radius, Angle_Sin(angle)), -Fixed_Scale(radius, Angle_Cos(angle)), 0};
    }
    for (int32_t y = 0; y < frame.h; y++) {
        int64_t crossings[STAR_CORNERS], left = 0;
        const int count = cross_star(corners, 2 * y + 1 - frame.h, frame.w, crossings);
        for (int i = 0; i + 1 < count; i += 2) {
            black_span(frame, y, left, crossings[i]);
            left = crossings[i + 1];
        }
        black_span(frame, y, left, frame.w);
    }
}

void Overlay_Wipe(CinePicture frame, int32_t effect, int32_t closed) {
    const int32_t open = FIXED_ONE - Fixed_Clamp(closed, 0, FIXED_ONE);
    const int32_t corner =
        (int32_t)Fixed_Sqrt((uint64_t)frame.w * (uint64_t)frame.w + (uint64_t)frame.h * (uint64_t)frame.h);
    if (open == FIXED_ONE)
        return;
    if (effect == WIPE_CIRCLE || open == 0)
        wipe_circle(frame, Fixed_Scale(corner, open));
    else if (effect == WIPE_STAR)
        wipe_star(frame, Fixed_Scale(corner, open));
    else
        for (int32_t y = 0; y < frame.h; y++)
            Pixels_Dim(Canvas_Row(frame, y), frame.w, open);
}

/* Takes the nearest pixel, and fetches a source row once however many rows it covers. */
static void draw_strip(CinePicture frame, CinePicture image, CineRect part, CineRect whole, CineRect strip,
                       int32_t light) {
    uint32_t made[STRIP];
    uint16_t columns[STRIP];
    const int as_is = whole.w == part.w && light == FIXED_ONE;
    const uint32_t *row = made;
    int32_t fetched = -1;
    for (int32_t i = 0; i < strip.w; i++)
        columns[i] =
            (uint16_t)(part.x + (2 * (int64_t)(strip.x + i - whole.x) + 1) * part.w / (2 * (int64_t)whole.w));
    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        const int32_t source =
            part.y + (int32_t)((2 * (int64_t)(y - whole.y) + 1) * part.h / (2 * (int64_t)whole.h));
        const uint32_t *pixels = Canvas_Row(image, source);
        if (as_is) {
            row = pixels + part.x + (strip.x - whole.x);
        } else if (source != fetched) {
            for (int32_t i = 0; i < strip.w; i++)
                made[i] = pixels[columns[i]];
            Pixels_Dim(made, strip.w, light);
            fetched = source;
        }
        Pixels_Over(Canvas_Row(frame, y) + strip.x, row, strip.w);
    }
}

static uint32_t least_alpha(CinePicture image, CineRect part, uint32_t least) {
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++)
            least = Canvas_Row(image, y)[x] >> 24 < least ? Canvas_Row(image, y)[x] >> 24 : least;
    return least;
}

/* How opaque the image is along the two edges that the frame reaches past, from 0 to 255. */
static uint32_t edge_alpha(CinePicture image, CineRect part, bool at_sides) {
    const CineRect first = {part.x, part.y, at_sides ? 1 : part.w, at_sides ? part.h : 1};
    const CineRect last = {part.x + part.w - first.w, part.y + part.h - first.h, first.w, first.h};
    return least_alpha(image, last, least_alpha(image, first, UINT8_MAX));
}

static void darken_around(CinePicture frame, CineRect spared, uint32_t alpha) {
    const int32_t light = (int32_t)((UINT8_MAX - alpha) * FIXED_ONE / UINT8_MAX);
    const int32_t left = Fixed_Clamp(spared.x, 0, frame.w),
                  right = Fixed_Clamp(spared.x + spared.w, 0, frame.w);
    for (int32_t y = 0; alpha && y < frame.h; y++) {
        const bool is_beside = y >= spared.y && y < spared.y + spared.h;
        Pixels_Dim(Canvas_Row(frame, y), is_beside ? left : right, light);
        Pixels_Dim(Canvas_Row(frame, y) + right, frame.w - right, light);
    }
}

static CineRect rect_on(Canvas canvas, CineRect part, int32_t x, int32_t y) {
    return (CineRect){canvas.left + Canvas_Scaled(canvas, x), canvas.top + Canvas_Scaled(canvas, y),
                      Canvas_Scaled(canvas, part.w), Canvas_Scaled(canvas, part.h)};
}

static void draw_image(CinePicture frame, CinePicture image, CineRect part, CineRect whole, int32_t light) {
    const int32_t right = Fixed_Clamp(whole.x + whole.w, 0, frame.w), top = Fixed_Clamp(whole.y, 0, frame.h);
    const int32_t height = Fixed_Clamp(whole.y + whole.h, 0, frame.h) - top;
    for (int32_t left = Fixed_Clamp(whole.x, 0, frame.w); left < right; left += STRIP) {
        const CineRect strip = {left, top, right - left < STRIP ? right - left : STRIP, height};
        draw_strip(frame, image, part, whole, strip, light);
    }
}

void Overlay_Image(CinePicture frame, CinePicture image, CineRect part, int32_t x, int32_t y, int32_t light) {
    const Canvas canvas = Canvas_Of(frame);
    const CineRect whole = rect_on(canvas, part, x, y);
    if (x <= 0 && y <= 0 && x + part.w >= OVERLAY_WIDTH && y + part.h >= OVERLAY_HEIGHT)
        darken_around(frame, whole, edge_alpha(image, part, canvas.units == OVERLAY_HEIGHT));
    draw_image(frame, image, part, whole, light);
}

void Overlay_ImageAt(CinePicture frame, OverlaySpot spot, CinePicture image, CineRect part, int32_t x,
                     int32_t y, int32_t light) {
    const Canvas canvas = Canvas_EnterSpot(&frame, spot);
    draw_image(frame, image, part, rect_on(canvas, part, x - part.w / 2, y - part.h), light);
}

/* Points down from the middle of its top edge. It is drawn in the frame's own pixels, to be sharp at any
 * size. */
static void draw_arrowhead(CinePicture frame, int32_t middle, int32_t top, int32_t size, uint32_t colour) {
    for (int32_t y = top < 0 ? 0 : top; y < top + size && y < frame.h; y++) {
        const int32_t half = top + size - y;
        for (int32_t x = middle < half ? 0 : middle - half; x < middle + half && x < frame.w; x++)
            Canvas_Row(frame, y)[x] = colour;
    }
}

enum {
    PROMPT_SIZE = 13
};

/* White within black shows on any picture. `at` is the middle of its top edge, in the frame's pixels. */
static void draw_prompt(CinePicture frame, Canvas canvas, CinePoint at, uint32_t clock_ms, int32_t light) {
    enum {
        OUTLINE = 2,
        NOD = 3,
        NOD_MS = 1024 /* divides the clock's range, so that it may wrap */
    };
    const int32_t nod = Angle_Sin((int32_t)(clock_ms % NOD_MS) * (ANGLE_TURN / NOD_MS));
    const int32_t top = at.y + Fixed_Scale(Canvas_Scaled(canvas, NOD), nod),
                  size = Canvas_Scaled(canvas, PROMPT_SIZE);
    const int32_t outline = Fixed_Clamp(Canvas_Scaled(canvas, OUTLINE), 1, INT32_MAX);
    uint32_t white = 0xFFFFFFFF;
    Pixels_Dim(&white, 1, light);
    draw_arrowhead(frame, at.x, top - outline, size + outline * 5 / 2, 0xFF000000);
    draw_arrowhead(frame, at.x, top, size, white);
}

/* It keeps within the lower bar, and clear of the default text. */
void Overlay_Prompt(CinePicture frame, uint32_t clock_ms, int32_t light) {
    enum {
        MIDDLE = 614,
        ABOVE_BOTTOM = 30
    };
    const Canvas canvas = Canvas_Of(frame);
    const CinePoint at = {canvas.left + Canvas_Scaled(canvas, MIDDLE),
                          frame.h - Canvas_Scaled(canvas, ABOVE_BOTTOM), 0};
    draw_prompt(frame, canvas, at, clock_ms, light);
}

void Overlay_PromptAt(CinePicture frame, OverlaySpot spot, uint32_t clock_ms, int32_t light) {
    const Canvas canvas = Canvas_EnterSpot(&frame, spot);
    draw_prompt(frame, canvas,
                (CinePoint){canvas.left, canvas.top - Canvas_Scaled(canvas, PROMPT_SIZE * 3 / 2), 0},
                clock_ms, light);
}
