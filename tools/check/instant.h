/* `check --at`: a timeline's state at one instant, a property a line. */
#ifndef CINE_CHECK_INSTANT_H
#define CINE_CHECK_INSTANT_H
#include "CINE/timeline.h"

void Instant_Print(const Timeline *timeline, const ModInfo *mod, int32_t time);

#endif
