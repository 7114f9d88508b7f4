/* An old picture that fades away over the frames that follow it. */
#ifndef CINE_DISSOLVE_H
#define CINE_DISSOLVE_H
#include "CINE/picture.h"

enum {
    DISSOLVE_MS = 320,
    DISSOLVE_LONGEST_STEP = 40 /* a frame that comes later, as after a voice was loaded, counts as so long */
};

typedef struct { /* owned by the caller; all zero is over */
    CinePicture old;
    int32_t left_ms;
} Dissolve;

/* From a picture of `width` x `height` entries of a palette of 256 times red, green and blue. What is left of
 * an earlier one stays over it. Without memory there is no dissolve. */
void Dissolve_Start(Dissolve *dissolve, const uint8_t *entries, int32_t width, int32_t height,
                    const uint8_t *palette);
/* Passes the time, and lays what is left over the frame. A frame of another size ends it. */
void Dissolve_Draw(Dissolve *dissolve, CinePicture frame, int32_t elapsed_ms);
/* It holds memory until it is over. */
void Dissolve_Stop(Dissolve *dissolve);

#endif
