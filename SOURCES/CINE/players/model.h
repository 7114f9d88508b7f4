/* Reads the parts of one of the game's bodies. The body is a file of the game's, so no number in it is
 * trusted. */
#ifndef CINE_MODEL_H
#define CINE_MODEL_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MODEL_PAGE_SIZE = 256 * 256, /* the texels that the bodies share */
    MODEL_SAMPLES = 10
};

typedef struct {   /* a face, a line or a sphere */
    uint32_t area; /* at rest, roughly */
    bool is_textured;
    size_t colour_at;               /* in the model, if it has no texture */
    uint16_t texels[MODEL_SAMPLES]; /* otherwise, places in the page, spread over the face */
} ModelPart;

/* Stops short of whatever does not lie within `size`, so its time is bounded by that. */
void Model_VisitParts(const uint8_t *model, size_t size, void (*visit)(void *user, const ModelPart *part),
                      void *user);

#endif
