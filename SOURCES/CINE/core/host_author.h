/* What the tools for making a cutscene inside the game ask of their host. */
#ifndef CINE_HOST_AUTHOR_H
#define CINE_HOST_AUTHOR_H
#include "CINE/pose.h"

#include <stdbool.h>

typedef struct {
    bool is_gone;   /* dead, or a cutscene's own; the rest then means nothing */
    bool is_sprite; /* it has neither an entity nor a body */
    bool is_hidden;
    int32_t entity, body; /* a body of -1 is none */
    CinePoint feet;
} HostActor;

typedef struct {
    /* Notes the whole game in memory, and writes no save from then until it is let go. */
    bool (*keep_game)(void);
    /* Puts the game back as it was noted, at once. The host calls Cutscene_LeaveCube as for a load. */
    void (*restore_game)(void);
    void (*let_game_go)(void);

    /* Both return false past the last. */
    bool (*actor)(int32_t slot, HostActor *actor);
    bool (*actor_anim)(int32_t slot, int32_t index, int32_t *anim);
    /* Plays it once, as the game would. */
    void (*try_anim)(int32_t slot, int32_t anim);

    void (*copy_text)(const char *text);
} AuthorHost;

#endif
