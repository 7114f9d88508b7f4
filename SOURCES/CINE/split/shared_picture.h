/* The layout `auto`. Players who are near each other share a picture, which stands back as they part. When it
 * can hold no more, a pane slides in for the one who has left, and it slides out again as they meet. */
#ifndef CINE_SHARED_PICTURE_H
#define CINE_SHARED_PICTURE_H
#include "CINE/group.h"
#include "CINE/panes.h"
#include "CINE/split/view_camera.h"

typedef struct {
    int32_t leader;  /* the player whose camera it has */
    int32_t parent;  /* the pane that it was divided from */
    bool is_open;    /* or opening */
    int32_t slid_ms; /* how far in it is */
    ViewCamera camera;
    Group group;
    Avoid avoid;
    CineRect rect;
} Pane;

typedef struct { /* owned by the caller; all zero is the hero's picture, with everyone in it */
    bool is_started;
    int32_t room_scale;               /* at the last drawing */
    Pane panes[PANES];                /* the first is the hero's */
    int32_t pane_of[PLAYERS_MAX + 1]; /* by player */
} SharedPicture;

/* `views` comes holding the hero's whole screen, and is left so while he is alone. Also sets the bit of each
 * player in `players`, by view. */
void SharedPicture_Show(SharedPicture *shared, const HostState *state, int32_t margin, int32_t dt_ms,
                        CineViews *views, uint32_t players[PANES]);
/* Every pane but the hero's starts from the edge again. */
void SharedPicture_Fold(SharedPicture *shared);
/* Of the views last shown. Returns how many. */
int32_t SharedPicture_Rects(const SharedPicture *shared, CineRect rects[PANES]);

#endif
