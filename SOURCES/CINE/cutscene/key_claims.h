/* The keys that a cutscene takes from the game. A press that it has answered stays its own until the key is
   let go, although the cutscene may be over by then: the press that skips must not also open the menu. */
#ifndef CINE_KEY_CLAIMS_H
#define CINE_KEY_CLAIMS_H
#include <stdbool.h>

/* The bits of a set. */
enum {
    KEYS_ACTION = 1, /* goes on from `game wait` */
    KEYS_MENU = 2,   /* skips */
    KEYS_HERO = 4    /* all others, but for those that pause the game or open one of its menus */
};

typedef struct { /* all zero to begin with */
    unsigned down, taken;
} KeyClaims;

/* Once a frame. Returns the wanted keys that are pressed anew. One that was down before it was wanted is
   taken too, but is no press. */
unsigned KeyClaims_Step(KeyClaims *claims, unsigned down, unsigned wanted);
/* For keys that are down after a box of the cutscene's has had them. They are no press, and stay its own. */
void KeyClaims_Take(KeyClaims *claims, unsigned keys);
/* The keys that the game must not see. */
unsigned KeyClaims_Hidden(const KeyClaims *claims, bool locks_controls);

#endif
