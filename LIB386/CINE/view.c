#include "CINE/view.h"

#include "CINE/fixed.h"
#include "CINE/lens.h" /* not in blend */

#include <string.h> /* not in blend */

int32_t CineView_Near(const CineView *view, int32_t game_near) {
    return Fixed_Mix(game_near, Fixed_Clamp(game_near, 1, VIEW_CLOSEST_NEAR), view->closeness);
}

/* not in blend { */
int32_t CineView_Focal(CineRect frame, int32_t screen_w, int32_t screen_h) {
    const int64_t squared =
        (int64_t)VIEW_GAME_FOCAL * VIEW_GAME_FOCAL * frame.w * frame.h / screen_w / screen_h;
    return Fixed_Clamp(Fixed_Sqrt((uint64_t)squared), 1, VIEW_GAME_FOCAL);
}

int32_t CineView_ShotFocal(int32_t screen_h, int32_t authored) {
    const int64_t focal = Fixed_Divide((int64_t)VIEW_GAME_FOCAL * screen_h, VIEW_SHOT_LINES);
    return Fixed_Mix(VIEW_GAME_FOCAL, Fixed_Clamp(focal, 1, INT32_MAX), authored);
}

int32_t CineView_RoomScaleFor(int32_t screen_w, int32_t screen_h) {
    const int32_t lines = Fixed_Clamp((int64_t)screen_w * 3 / 4, 0, screen_h);
    return Fixed_Clamp(lines / VIEW_SHOT_LINES, 1, INT32_MAX);
}

int32_t CineView_Lens(const CineView *view, int is_outdoors) {
    return is_outdoors ? view->focal : Lens_ForRoom(view->room_scale > 1 ? view->room_scale : 1);
}

int CineView_Equal(const CineView *a, const CineView *b) {
    const CineRegion *p = &a->region, *q = &b->region;
    return CamPose_Equal(a->pose, b->pose) && a->focal == b->focal && a->closeness == b->closeness &&
           a->room_scale == b->room_scale && !memcmp(&p->rect, &q->rect, sizeof p->rect) &&
           p->centre_x == q->centre_x && p->centre_y == q->centre_y && p->cut_x == q->cut_x &&
           p->cut_y == q->cut_y && p->cut_limit == q->cut_limit;
}
/* } not in blend */
