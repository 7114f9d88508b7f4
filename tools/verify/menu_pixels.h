/* Holds a menu against the stock engine's although it stands over our views.
 *
 * What shows through a menu differs by right, and no engine says which pixels those are. But they stand
 * still. So a pixel that keeps changing in the stock engine is of the menu's own drawing, such as a turning
 * figure, and must be the same in ours. */
#ifndef CINE_VERIFY_MENU_PIXELS_H
#define CINE_VERIFY_MENU_PIXELS_H
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int32_t moving; /* pixels that kept changing */
    int32_t unlike; /* those of them that were not the same in ours */
} MenuPixels;

/* Of `frames` frames in a row from each engine, each of `size` pixels without alpha. */
MenuPixels MenuPixels_Compare(const uint32_t *const *stock, const uint32_t *const *patched, int32_t frames,
                              size_t size);

#endif
