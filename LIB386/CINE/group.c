#include "CINE/group.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/view.h"

#include <stdlib.h>

enum {
    FINE = 256,
    WHOLE = 1000,
    EASING_MS = 110,   /* for each stage */
    FAR_OFF = 1 << 20, /* beyond any cube, and small enough that no product here overflows */
    /* Outdoors. */
    WIDEST_RADIUS = 7000, /* that the game's own picture holds, at 480 lines */
    MOST_PERCENT = 115,   /* of that, however much a larger screen shows: the players would be specks */
    CENTRED_RADIUS = 3000,
    FARTHEST = 30000,
    FILLED_PERCENT = 72,  /* of the view, within which everyone's chest is kept */
    BRIMFUL_PERCENT = 88, /* and past which it hurries back, */
    HURRY = 24,           /* by so much in a millisecond */
    /* Indoors, in the game's pixels from a chest to the view's edge. */
    SIDE_ROOM = 50,
    HEAD_ROOM = 80
};

/* Of the least box round them that lies along a room's picture. */
static CinePoint middle_of(const GroupScene *scene) {
    CinePoint low = {INT32_MAX, INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN, INT32_MIN};
    for (const CinePoint *chest = scene->chests; chest < scene->chests + scene->count; chest++) {
        const CinePoint at = {chest->x - chest->z, chest->y, chest->x + chest->z};
        low = (CinePoint){Fixed_Clamp(at.x, INT32_MIN, low.x), Fixed_Clamp(at.y, INT32_MIN, low.y),
                          Fixed_Clamp(at.z, INT32_MIN, low.z)};
        high = (CinePoint){Fixed_Clamp(at.x, high.x, INT32_MAX), Fixed_Clamp(at.y, high.y, INT32_MAX),
                           Fixed_Clamp(at.z, high.z, INT32_MAX)};
    }
    const int64_t across = (int64_t)low.x + high.x, down = (int64_t)low.z + high.z;
    return (CinePoint){(int32_t)((down + across) / 4), (int32_t)(((int64_t)low.y + high.y) / 2),
                       (int32_t)((down - across) / 4)};
}

static int32_t radius_of(const GroupScene *scene) {
    const CinePoint middle = middle_of(scene);
    int32_t radius = 0;
    for (int32_t i = 0; i < scene->count; i++)
        radius = Fixed_Clamp(CinePoint_Distance(middle, scene->chests[i]), radius, FAR_OFF);
    return radius;
}

static int32_t ratio(int64_t value, int64_t whole) {
    return Fixed_Clamp(value * FIXED_ONE / (whole > 0 ? whole : 1), 0, INT32_MAX);
}

static int32_t strain_indoors(const GroupScene *scene) {
    const CamPose centred = {.at = middle_of(scene)};
    const int32_t scale = Lens_RoomScale(scene->focal), width = scene->width / scale,
                  height = scene->height / scale;
    int32_t most = 0;
    for (int32_t i = 0; i < scene->count; i++) {
        LensOffset offset = {0, 0};
        (void)Lens_Project(LENS_ISOMETRIC, centred, scene->chests[i], &offset);
        most = Fixed_Clamp(ratio(abs(offset.x) / LENS_PIXEL, width / 2 - SIDE_ROOM), most, INT32_MAX);
        most = Fixed_Clamp(ratio(abs(offset.y) / LENS_PIXEL, height / 2 - HEAD_ROOM), most, INT32_MAX);
    }
    return most;
}

int32_t Group_Strain(const GroupScene *scene) {
    if (Lens_RoomScale(scene->focal))
        return strain_indoors(scene);
    const int64_t lines = Fixed_Clamp((int64_t)scene->width * 3 / 4, 0, scene->height);
    const int64_t percent = 100 * lines * VIEW_GAME_FOCAL / VIEW_SHOT_LINES / scene->focal;
    return ratio(radius_of(scene), WIDEST_RADIUS * Fixed_Clamp(percent, 0, MOST_PERCENT) / 100);
}

/* The last unit is closed at once, so that a camera at rest is exactly its source. */
static int32_t closer(int32_t value, int32_t goal, int32_t dt_ms) {
    const int64_t gap = (int64_t)goal - value;
    return dt_ms > 0 && llabs(gap) < FINE ? goal
                                          : value + (int32_t)(gap * dt_ms / ((int64_t)EASING_MS + dt_ms));
}

static int32_t ease(GroupValue *value, int64_t goal, int32_t dt_ms) {
    value->rough = closer(value->rough, Fixed_Clamp(goal, -FAR_OFF, FAR_OFF) * FINE, dt_ms);
    value->smooth = closer(value->smooth, value->rough, dt_ms);
    return value->smooth / FINE;
}

static int32_t distance_to_hold(const GroupScene *scene, CamPose pose, int32_t percent) {
    int32_t most = pose.distance;
    pose.alpha += scene->rise;
    for (const CinePoint *chest = scene->chests; chest < scene->chests + scene->count; chest++) {
        const CinePoint seen =
            Lens_Turn(pose, (CinePoint){chest->x - pose.at.x, chest->y - pose.at.y, chest->z - pose.at.z});
        const int64_t reach = (int64_t)scene->focal * 200 / percent;
        const int64_t across = abs(seen.x) * reach / (scene->width + 1),
                      up = abs(seen.y) * reach / (scene->height + 1);
        const int64_t needed = (across > up ? across : up) - seen.z;
        most = needed > most && most < FARTHEST ? Fixed_Clamp(needed, 0, FARTHEST) : most;
    }
    return most;
}

CinePoint Group_Middle(const Group *group, CinePoint chest) {
    return (CinePoint){chest.x + group->lean_x.smooth / FINE, chest.y + group->lean_y.smooth / FINE,
                       chest.z + group->lean_z.smooth / FINE};
}

CamPose Group_Step(Group *group, const GroupScene *scene, CamPose pose, int32_t least_centring,
                   int32_t dt_ms) {
    const CinePoint first = scene->chests[0], middle = middle_of(scene);
    const int is_alone = scene->count<2, is_indoors = Lens_RoomScale(scene->focal)> 0;
    const int32_t wanted = is_alone ? 0 : is_indoors ? FIXED_ONE
                                                     : ratio(radius_of(scene), CENTRED_RADIUS);
    (void)ease(&group->centring, Fixed_Scale(WHOLE, Fixed_Clamp(wanted, least_centring, FIXED_ONE)), dt_ms);
    const int32_t centring = group->centring.smooth * (FIXED_ONE / FINE) / WHOLE;
    pose.at.x =
        Fixed_Mix(pose.at.x, first.x, centring) + ease(&group->lean_x, (int64_t)middle.x - first.x, dt_ms);
    pose.at.y =
        Fixed_Mix(pose.at.y, first.y, centring) + ease(&group->lean_y, (int64_t)middle.y - first.y, dt_ms);
    pose.at.z =
        Fixed_Mix(pose.at.z, first.z, centring) + ease(&group->lean_z, (int64_t)middle.z - first.z, dt_ms);
    const int stands_back = !is_alone && !is_indoors;
    const int32_t back = ease(
        &group->back, stands_back ? distance_to_hold(scene, pose, FILLED_PERCENT) - pose.distance : 0, dt_ms);
    const int32_t lack =
        stands_back ? distance_to_hold(scene, pose, BRIMFUL_PERCENT) - pose.distance - back : 0;
    const int32_t hurry = Fixed_Clamp((int64_t)HURRY * dt_ms, 0, lack > 0 ? lack : 0);
    group->back.smooth += hurry * FINE;
    pose.distance += back + hurry;
    return pose;
}
