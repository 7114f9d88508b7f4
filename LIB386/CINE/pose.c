#include "CINE/pose.h"

#include "CINE/fixed.h"

CinePoint CamPose_Eye(CamPose pose) {
    const int32_t level = Fixed_Scale(pose.distance, Angle_Cos(pose.alpha));
    return (CinePoint){pose.at.x - Fixed_Scale(level, Angle_Sin(pose.beta)),
                       pose.at.y + Fixed_Scale(pose.distance, Angle_Sin(pose.alpha)),
                       pose.at.z + Fixed_Scale(level, Angle_Cos(pose.beta))};
}

int CamPose_Equal(CamPose a, CamPose b) {
    return a.at.x == b.at.x && a.at.y == b.at.y && a.at.z == b.at.z && a.distance == b.distance &&
           !Angle_Arc(a.alpha, b.alpha) && !Angle_Arc(a.beta, b.beta) && !Angle_Arc(a.gamma, b.gamma);
}

static uint64_t squared_gap(int32_t a, int32_t b) {
    const int64_t gap = Fixed_Clamp((int64_t)a - b, -INT32_MAX / 2, INT32_MAX / 2);
    return (uint64_t)(gap * gap);
}

int32_t CinePoint_Distance(CinePoint a, CinePoint b) {
    return (int32_t)Fixed_Sqrt(squared_gap(a.x, b.x) + squared_gap(a.y, b.y) + squared_gap(a.z, b.z));
}

/* not in blend { */
CinePoint CinePoint_Mix(CinePoint a, CinePoint b, int32_t share) {
    return (CinePoint){Fixed_Mix(a.x, b.x, share), Fixed_Mix(a.y, b.y, share), Fixed_Mix(a.z, b.z, share)};
}

CamPose CamPose_Carry(CamPose pose, CinePoint from, CinePoint to, int32_t turn) {
    const int32_t x = pose.at.x - from.x, z = pose.at.z - from.z, sin = Angle_Sin(turn),
                  cos = Angle_Cos(turn);
    pose.at = (CinePoint){to.x + Fixed_Scale(x, cos) - Fixed_Scale(z, sin), to.y + pose.at.y - from.y,
                          to.z + Fixed_Scale(x, sin) + Fixed_Scale(z, cos)};
    pose.beta = Angle_Wrap(pose.beta + turn);
    return pose;
}
/* } not in blend */
