/* What `capture --scene` must make of a story with choices, on either host. */
#ifndef CINE_TEST_FILMED_STORY_H
#define CINE_TEST_FILMED_STORY_H
#include "support/engine.h"

void FilmedStory_AssertBranches(EngineKind kind);
void FilmedStory_AssertLoops(EngineKind kind);
void FilmedStory_AssertReadingTime(EngineKind kind);

#endif
