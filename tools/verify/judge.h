/* Holds what was seen of the patched engine against what was seen of the stock one. */
#ifndef CINE_VERIFY_JUDGE_H
#define CINE_VERIFY_JUDGE_H
#include "verify/sighting.h"

typedef enum {
    FOUND_NOTHING,
    FOUND_CRASH,
    FOUND_HANG,
    FOUND_GAME, /* another state, count of random draws or count of frames */
    FOUND_PICTURE,
    FOUND_MENU,
    FOUND_SLOW,
    FOUND_STOCK_FAILS,
    FOUND_STOCK_VARIES, /* two runs of it differ */
    FOUND_KINDS
} FindingKind;

typedef struct {
    FindingKind kind;
    int32_t tick;
    char detail[192]; /* our own words and numbers: nothing of the game's or the user's */
} Finding;

/* What was found alike. */
typedef enum {
    TALLY_TICKS,
    TALLY_STATES,
    TALLY_DIGESTS,
    TALLY_FRAMES,
    TALLY_FRAMES_AFTER_OURS, /* each the first with nothing of ours after one with */
    TALLY_MENU_FRAMES,       /* those of TALLY_FRAMES in which the game stood still, as in a menu or a box */
    TALLY_SCREENSHOTS,
    TALLY_OUR_FRAMES, /* whose pixels were not compared */
    TALLY_MENUS_OVER_OURS,
    TALLIES
} Tally;

typedef struct {
    int64_t of[TALLIES];
} Tallies;

/* The earliest thing that is wrong. Adds to the tallies, which may be NULL. */
Finding Judge_Pair(const Sighting *stock, const Sighting *patched, Tallies *tallies);
/* Of a run that is not sound. */
Finding Judge_End(const Sighting *sighting);

#endif
