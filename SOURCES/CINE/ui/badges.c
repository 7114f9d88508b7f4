#include "CINE/ui/badges.h"

#include "CINE/chase.h"
#include "CINE/fixed.h"
#include "CINE/players/players.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/sight.h"
#include "CINE/ui/words.h"

#include <stdlib.h>

#define DARK 0xFF101018u

/* In pixels of a 640 x 480 screen. */
enum {
    CHIP = 22,
    BAR = 76,
    GAP = 4,
    ARROW = 22 /* from the middle of its chip to its tip */
};

uint32_t Badges_Colour(int32_t player) {
    return 0xFF000000U | Players_Colour(player);
}

static bool holds_rect(const CineRegion *region, CineRect rect) {
    const int32_t right = rect.x + rect.w - 1, bottom = rect.y + rect.h - 1;
    return CineRegion_Holds(region, rect.x, rect.y) && CineRegion_Holds(region, right, rect.y) &&
           CineRegion_Holds(region, rect.x, bottom) && CineRegion_Holds(region, right, bottom);
}

static void draw_chip(CinePicture frame, CineRect chip, int32_t radius, int32_t player) {
    const char number[] = {(char)('0' + player), '\0'};
    const uint32_t colour = Badges_Colour(player);
    Ink_Tile(frame, chip, radius, colour);
    Ink_Fitted(frame, chip, 52, (colour >> 8 & 0xFF) > 0xA0 ? DARK : INK_WHITE, number);
}

/* ---- Life ---- */

static Word state_of(const CoopStatus *status) {
    static const Word BEHAVIOURS[] = {WORD_NORMAL, WORD_SPORTY, WORD_AGGRESSIVE, WORD_DISCREET};
    if (status->is_down || status->is_watching)
        return status->is_down ? WORD_GETS_UP : WORD_WATCHES;
    return Coop_IsOn() && status->behaviour >= 0 ? BEHAVIOURS[status->behaviour] : WORD_NONE;
}

/* Returns its width. */
static int32_t draw_badge(CinePicture frame, int32_t x, int32_t y, int32_t widest, int32_t player) {
    const int32_t chip = Ink_Scaled(frame, CHIP), gap = Ink_Scaled(frame, GAP), thick = Ink_Scaled(frame, 6);
    CoopStatus status;
    Coop_Status(player, &status);
    const Word state = state_of(&status);
    const bool has_more = status.max_life > 0 || state != WORD_NONE;
    const int32_t length = has_more ? Fixed_Clamp(widest - chip - 4 * gap, 0, Ink_Scaled(frame, BAR)) : -gap;
    const CineRect panel = {x, y, chip + length + 3 * gap, chip + 2 * gap};
    const CineRect bar = {x + chip + 2 * gap,
                          y + gap + (state == WORD_NONE ? (chip - thick) / 2 : chip - thick), length, thick};
    Ink_Tile(frame, panel, gap, INK_PANEL);
    if (Coop_IsActive() && Coop_Hero() == player)
        Ink_Tile(frame, (CineRect){x + gap / 2, y + gap / 2, chip + gap / 2 * 2, chip + gap / 2 * 2},
                 gap + gap / 2, INK_WHITE);
    draw_chip(frame, (CineRect){x + gap, y + gap, chip, chip}, gap, player);
    if (state != WORD_NONE)
        Ink_Fitted(frame, (CineRect){bar.x, y + gap / 2, length, chip - thick}, 0, INK_WHITE,
                   Words_Get(state));
    if (status.max_life > 0) {
        const int32_t life = Fixed_Clamp(status.life, 0, status.max_life);
        Ink_Fill(frame, bar, 0xFF384058U);
        Ink_Fill(frame,
                 (CineRect){bar.x, bar.y, (length * life + status.max_life - 1) / status.max_life, thick},
                 4 * life > status.max_life ? INK_GREEN : 0xFFFF5040U);
    }
    return panel.w;
}

/* ---- Arrows ---- */

static bool find_on_screen(Sight sight, const CineView *view, CinePoint feet, SightSpot *spot) {
    if (!Sight_Find(sight, (CinePoint){feet.x, feet.y + CHASE_CHEST, feet.z}, spot))
        return false;
    *spot = (SightSpot){spot->x + view->region.rect.x, spot->y + view->region.rect.y};
    return true;
}

/* `way` is 16.16, and one pixel long. */
static void draw_tip(CinePicture frame, SightSpot base, SightSpot way, int32_t length, uint32_t colour) {
    for (int32_t y = -length; y <= length; y++) {
        for (int32_t x = -length; x <= length; x++) {
            const int32_t along = x * way.x + y * way.y, aside = abs(x * way.y - y * way.x);
            if (along >= 0 && along + aside * 3 / 2 < length * FIXED_ONE)
                Ink_Fill(frame, (CineRect){base.x + x, base.y + y, 1, 1}, colour);
        }
    }
}

static CineRect square_at(SightSpot middle, int32_t reach) {
    return (CineRect){middle.x - reach, middle.y - reach, 2 * reach, 2 * reach};
}

/* The partner may be behind the eye, but a point a little way towards them shows the same direction. */
static void draw_arrow(CinePicture frame, const CineView *view, CinePoint from, CinePoint to,
                       int32_t partner) {
    enum {
        LITTLE_WAY = 1000
    };
    const Sight sight = Sight_Of(frame, view);
    const int32_t far = CinePoint_Distance(from, to) + 1, reach = Ink_Scaled(frame, ARROW + GAP);
    const CinePoint nearby = {from.x + (int32_t)((int64_t)(to.x - from.x) * LITTLE_WAY / far),
                              from.y + (int32_t)((int64_t)(to.y - from.y) * LITTLE_WAY / far),
                              from.z + (int32_t)((int64_t)(to.z - from.z) * LITTLE_WAY / far)};
    const CineRect room = CineRegion_Room(&view->region);
    SightSpot start, end, at = {room.x + room.w / 2, room.y + room.h / 2};
    if ((find_on_screen(sight, view, to, &end) && CineRegion_Holds(&view->region, end.x, end.y)) ||
        !find_on_screen(sight, view, from, &start) || !find_on_screen(sight, view, nearby, &end))
        return;
    const int64_t dx = (int64_t)end.x - start.x, dy = (int64_t)end.y - start.y;
    const int64_t length = (int64_t)Fixed_Sqrt((uint64_t)(dx * dx + dy * dy) << 8);
    if (length == 0)
        return;
    const SightSpot way = {(int32_t)(dx * 16 * FIXED_ONE / length), (int32_t)(dy * 16 * FIXED_ONE / length)};
    start = holds_rect(&view->region, square_at(start, reach)) ? start : at;
    for (int32_t gone = 0;; gone++) {
        const SightSpot next = {start.x + Fixed_Scale(gone, way.x), start.y + Fixed_Scale(gone, way.y)};
        if (!holds_rect(&view->region, square_at(next, reach)) ||
            next.y + reach + Ink_Scaled(frame, CHIP + 2 * GAP) > frame.h)
            break;
        at = next;
    }
    const int32_t edge = Ink_Scaled(frame, 2), radius = Ink_Scaled(frame, CHIP) / 2,
                  tip = Ink_Scaled(frame, ARROW);
    draw_tip(frame, at, way, tip + 2 * edge, DARK);
    Ink_Tile(frame, square_at(at, radius + edge), radius + edge, DARK);
    draw_tip(frame, at, way, tip, Badges_Colour(partner));
    draw_chip(frame, square_at(at, radius), radius, partner);
}

static void draw_arrows(CinePicture frame, const CineView *view, uint32_t players) {
    Stance own, other;
    int32_t owner = 1;
    while (owner <= PLAYERS_MAX && !((players >> owner & 1) && Players_Stance(owner, &own)))
        owner++;
    for (int32_t partner = 1; owner <= PLAYERS_MAX && partner <= PLAYERS_MAX; partner++)
        if (partner != owner && Party_Has(partner) && Players_Stance(partner, &other))
            draw_arrow(frame, view, own.at, other.at, partner);
}

void Badges_Draw(CinePicture frame, const CineView *view, uint32_t players) {
    const CineRect room = CineRegion_Room(&view->region);
    const int32_t gap = Ink_Scaled(frame, GAP), y = room.y + room.h - Ink_Scaled(frame, CHIP) - 3 * gap;
    int32_t count = 0, x = room.x + gap;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        count += (int32_t)(players >> player & 1);
    draw_arrows(frame, view, players);
    for (int32_t player = 1; y >= room.y && player <= PLAYERS_MAX; player++)
        if (players >> player & 1)
            x += draw_badge(frame, x, y, (room.w - gap) / count, player) + gap;
}
