/* A report's pictures of one frame: each side's, and where they differ. */
#ifndef CINE_COMPARE_PICTURES_H
#define CINE_COMPARE_PICTURES_H
#include "capture/index.h"

bool Pictures_WasKept(const Index *index, const char *folder, int32_t frame);
/* As HTML. A side that lacks the picture gets a sentence in its place. */
void Pictures_Write(FILE *out, const Index *const sides[2], const char *const folders[2], int32_t frame);

#endif
