#include "CINE/split/second_half.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/split/view_camera.h"

static CamPose own_pose(SecondHalf *half, CinePoint feet, int32_t dt_ms) {
    half->kept.at = Subject_Chest(feet);
    const AvoidScene scene = {.obstacles = Surroundings_Get(),
                              .pose = half->kept,
                              .count = 1,
                              .points = {Surroundings_Shoulders(feet)},
                              .follows = 1,
                              .foresight_ms = AVOID_FORESIGHT_MS};
    return Avoid_Step(&half->avoid, &scene, dt_ms);
}

static int32_t turned(int32_t from, int32_t arc, int32_t share) {
    return Angle_Wrap(from + Fixed_Scale(arc, share));
}

static CamPose mixed(CamPose shared, CamPose own, int32_t turn, int32_t share) {
    return (CamPose){CinePoint_Mix(shared.at, own.at, share),
                     turned(shared.alpha, Angle_Arc(shared.alpha, own.alpha), share),
                     turned(shared.beta, turn, share),
                     turned(shared.gamma, Angle_Arc(shared.gamma, own.gamma), share),
                     Fixed_Mix(shared.distance, own.distance, share)};
}

void SecondHalf_Aim(SecondHalf *half, CineView *view, CinePoint feet, int32_t apart, int32_t dt_ms) {
    const CamPose shared = view->pose;
    if (!half->is_apart || apart == 0)
        *half = (SecondHalf){.is_apart = apart > 0, .kept = shared};
    if (apart == 0)
        return;
    const CamPose own = own_pose(half, feet, dt_ms);
    half->turn = apart == FIXED_ONE ? Angle_Arc(shared.beta, own.beta)
                                    : half->turn + Angle_Arc(shared.beta + half->turn, own.beta);
    view->pose = mixed(shared, own, half->turn, apart);

    LensOffset before, after;
    if (Lens_Project(view->focal, shared, Subject_Chest(feet), &before) &&
        Lens_Project(view->focal, view->pose, Subject_Chest(feet), &after)) {
        view->region.centre_x += (int32_t)Fixed_Divide((int64_t)before.x - after.x, LENS_PIXEL);
        view->region.centre_y += (int32_t)Fixed_Divide((int64_t)before.y - after.y, LENS_PIXEL);
    }
}
