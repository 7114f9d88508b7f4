/* What a capture keeps of a frame's pixels. The tap and the stage share it. */
#ifndef CINE_DIGEST_H
#define CINE_DIGEST_H
#include "CINE/picture.h"

enum {
    DIGEST_COLUMNS = 16
};
enum {
    DIGEST_ROWS = 12
};
enum {
    DIGEST_MAX_WIDTH = 4096
};
enum {
    DIGEST_CHANGE_UNIT = 1000
};

/* All zero stands for a black frame. */
typedef struct {
    uint64_t hash;  /* of the size and every pixel's colour */
    int32_t change; /* picture change from the frame before, 0 to 255 times DIGEST_CHANGE_UNIT */
    uint32_t sums[DIGEST_ROWS][DIGEST_COLUMNS][3];
} Digest;

/* Moves on to the next frame, which is at least 1 and at most DIGEST_MAX_WIDTH pixels each way. */
void Digest_Next(Digest *digest, CinePicture frame);

#endif
