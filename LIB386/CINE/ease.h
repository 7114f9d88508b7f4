/* Easing curves: how far a move has come at each moment of its time. */
#ifndef CINE_EASE_H
#define CINE_EASE_H
#include <stddef.h>
#include <stdint.h>

typedef enum {
    EASE_LINEAR,
    EASE_SMOOTH, /* speeds up evenly for a seventh of the time, cruises, and slows for the last seventh */
    EASE_IN,     /* t^2 */
    EASE_OUT,    /* 1 - (1 - t)^2 */
    EASE_BEZIER  /* the CSS cubic bezier */
} EaseKind;

typedef struct { /* all zero is linear */
    EaseKind kind;
    int32_t x1, y1, x2, y2; /* a bezier's control points, in ten-thousandths */
} Ease;

enum {
    EASE_TEXT_SIZE = 40
};

/* What Ease_Parse takes, for messages. */
extern const char EASE_CHOICES[];

/* Takes a name in any case, or "x1,y1,x2,y2" with optional spaces. Returns 0, leaving *ease, for anything
 * else. */
int Ease_Parse(const char *text, Ease *ease);
/* Writes text that parses back to the same curve. */
void Ease_Format(Ease ease, char text[EASE_TEXT_SIZE]);
/* Progress at time t, both 16.16: exactly 0 up to t = 0 and FIXED_ONE from t = FIXED_ONE. A bezier may
 * overshoot. */
int32_t Ease_At(Ease ease, int32_t t);

#endif
