/* Shows a figure's outline through whatever has been drawn over it, in a picture of 256 colours. */
#ifndef CINE_OUTLINE_H
#define CINE_OUTLINE_H
#include "CINE/picture.h"

typedef struct {
    uint8_t *picture;     /* finished */
    const uint8_t *alone; /* the figure as it was drawn there, and 0 elsewhere */
    int32_t stride;       /* of both */
    CineRect box;         /* within both, and a pixel larger than the figure where there is room */
} Silhouette;

typedef enum {
    VISIBILITY_LOST, /* none of it is in the picture */
    VISIBILITY_SEEN,
    VISIBILITY_HIDDEN /* so much of it that it needs its outline */
} Visibility;

/* A figure at the threshold stays as it was `before`. */
Visibility Silhouette_Visibility(const Silhouette *figure, Visibility before);
/* Along the hidden parts of its edge: `colour` inside, thicker on a large figure, and a pixel of `rim`
 * outside. */
void Silhouette_Outline(const Silhouette *figure, uint8_t colour, uint8_t rim);

#endif
