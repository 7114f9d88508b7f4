/* Whose picture the game presents. It draws the world at the end of a tick, so whatever it presents between
   reading the keys and then is something else: a menu, a dialogue, a film, or its pause. */
#ifndef CINE_SCREEN_OWNER_H
#define CINE_SCREEN_OWNER_H
#include <stdbool.h>

typedef enum {
    SCREEN_OF_WORLD, /* to begin with */
    SCREEN_OF_PAUSE, /* the world's last picture, with the game's word for the pause on it */
    SCREEN_OF_MENU   /* or of a dialogue or a film */
} ScreenOwner;

typedef enum {
    MOMENT_KEYS_READ,
    MOMENT_ONLY_PAUSE_KEY_READ, /* with a menu's key as well, that menu may come first */
    MOMENT_ACTORS_MOVE,         /* the keys have been answered; a script may now start a dialogue */
    MOMENT_WORLD_IS_NEXT        /* a tick begins, its drawing does, or a cube is entered */
} TickMoment;

typedef struct {
    bool holds_sound;
    bool shows_overlay;
    bool uncovers_pause; /* the word is put back over the overlay */
} PresentPlan;

ScreenOwner ScreenOwner_After(ScreenOwner owner, TickMoment moment);
/* What a cutscene does to a frame that is being presented. */
PresentPlan ScreenOwner_Plan(ScreenOwner owner, bool has_overlay);

#endif
