/* One picture of the world: a camera, and the part of the screen that it fills. */
#ifndef CINE_VIEW_H
#define CINE_VIEW_H
#include "CINE/pose.h"
#include "CINE/region.h"

enum {
    VIEWS_MAX = 16,
    VIEW_GAME_FOCAL = 600,  /* pixels; the engine keeps it at every size, so a larger screen shows more */
    VIEW_CLOSEST_NEAR = 200 /* any nearer, and the engine's perspective would overflow */
};

typedef struct {
    CamPose pose; /* indoors only `at` counts */
    CineRegion region;
    int32_t focal; /* pixels, the same across and down */
    /* 16.16. At 0 the near plane is the game's, so that nothing pops as a blend starts or ends;
     * at 1 it is close, so that a camera which the game never meant can pass near walls and actors. */
    int32_t closeness;
    /* not in blend { */
    int32_t room_scale; /* indoors: the side in pixels of each pixel of the game's. 0 counts as 1 */
    /* } not in blend */
} CineView;

typedef struct {
    int count; /* 0: the game's own picture stands */
    CineView view[VIEWS_MAX];
} CineViews;

/* The distance of its near plane, given the game's. */
int32_t CineView_Near(const CineView *view, int32_t game_near);

/* not in blend { */
enum {
    VIEW_SHOT_LINES = 480 /* the height at which an authored shot has the game's lens */
};

/* The focal length at which a frame takes in about as much of the world as the whole screen does. */
int32_t CineView_Focal(CineRect frame, int32_t screen_w, int32_t screen_h);
/* The focal length of a whole screen: the game's at 0, and at FIXED_ONE an authored shot's, which frames
 * every height of screen alike. */
int32_t CineView_ShotFocal(int32_t screen_h, int32_t authored);
/* The whole factor at which a room frames most nearly as it does at 640 x 480, and shows no less. */
int32_t CineView_RoomScaleFor(int32_t screen_w, int32_t screen_h);
/* Its focal length as Lens_Project takes it. */
int32_t CineView_Lens(const CineView *view, int is_outdoors);
/* Whether they give the same picture of the same world. */
int CineView_Equal(const CineView *a, const CineView *b);
/* } not in blend */

#endif
