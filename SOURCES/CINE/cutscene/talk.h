/* A line in the dialogue box, or a choice. The cutscene stands still while the host shows it in its own way:
 * the host asks for Playback_Talk, opens it, and ends it with what the player did. */
#ifndef CINE_TALK_H
#define CINE_TALK_H
#include "CINE/timeline.h"

typedef struct {     /* its texts are UTF-8, and last until the next Playback_ call */
    int32_t speaker; /* a slot, or TIMELINE_NONE for a narrator */
    int32_t ink;     /* as an element has it */
    const char *text;
    int32_t answer_count; /* 0 for a line */
    const char *answers[TIMELINE_MAX_ANSWERS];
    int32_t fallback; /* the row to take where nobody can answer */
    int32_t given;    /* a row to show as chosen for TALK_GIVEN_MS and then take, or TIMELINE_NONE */
} Talk;

enum {
    TALK_GIVEN_MS = 1200
};

#endif
