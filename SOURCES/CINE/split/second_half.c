#include "CINE/split/second_half.h"

#include "CINE/camera/camera.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/split/subject.h"

enum {
    SWING_PER_MS = 2 /* half a turn in about a second, as a large blend takes */
};

static CamPose steered(SecondHalf *half, int32_t heading, PlayerLook look, int32_t dt_ms) {
    const int32_t most = Fixed_Clamp((int64_t)SWING_PER_MS * dt_ms, 0, ANGLE_TURN);
    Chase_Steer(&half->stick, look.orbit, look.tilt, dt_ms);
    if (look.recentres)
        half->swing = Angle_Arc(Chase_Steered(&half->stick, half->kept).beta, ANGLE_TURN / 2 - heading);
    const int32_t step = look.orbit ? 0 : Fixed_Clamp(half->swing, -most, most);
    half->swing = look.orbit ? 0 : half->swing - step;
    half->kept.beta = Angle_Wrap(half->kept.beta + step);
    return Chase_Steered(&half->stick, half->kept);
}

static CamPose own_pose(SecondHalf *half, Stance player, PlayerLook look, int32_t dt_ms) {
    half->kept.at = Subject_Chest(player.at);
    const AvoidScene scene = {.obstacles = Surroundings_Get(),
                              .pose = steered(half, player.beta, look, dt_ms),
                              .count = 1,
                              .points = {Surroundings_Shoulders(player.at)},
                              .is_tilted = look.tilt != 0,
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

void SecondHalf_Aim(SecondHalf *half, CineView *view, Stance player, PlayerLook look, int32_t apart,
                    int32_t dt_ms) {
    const CinePoint feet = player.at;
    const CamPose shared = view->pose;
    if (!half->is_apart || apart == 0)
        *half = (SecondHalf){.is_apart = apart > 0, .kept = shared, .stick.started = 1};
    if (apart == 0)
        return;
    const CamPose own = own_pose(half, player, look, dt_ms);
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
