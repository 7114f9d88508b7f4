/* Valid timelines made by chance, for property tests. */
#ifndef CINE_RANDOM_TIMELINE_H
#define CINE_RANDOM_TIMELINE_H
#include <stdint.h>

/* It names slots 0 and 2, entity 1, sample 1, track 1 and done_var 200, and no file. The text lasts until
   the next call. */
const char *RandomTimeline_Make(uint32_t *seed);

#endif
