#include "CINE/ui/flight.h"

#include "CINE/clearance.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/view.h"

enum {
    FINE = 256,
    CUBE_SIDE = 32767,
    HIGHEST_EYE = 30000,
    /* In a second. */
    MOVE_SPEED = 4000,
    TURN_SPEED = ANGLE_TURN / 6,
    ROLL_SPEED = ANGLE_TURN / 12,
    ZOOM_SPEED = ANGLE_TURN / 16,
    ROOM_AHEAD = 3 * ANGLE_TURN / 8 + ANGLE_TURN / 2 /* the beta of a camera that looks up a room's screen */
};

static int32_t whole(int32_t fine) {
    return (int32_t)Fixed_Divide(fine, FINE);
}

Flight Flight_Start(CamPose pose, int32_t focal, int32_t screen_h, bool is_indoors) {
    const CinePoint eye = is_indoors ? pose.at : CamPose_Eye(pose);
    const int32_t zoom =
        (int32_t)Fixed_Divide((int64_t)focal * FIXED_ONE, CineView_ShotFocal(screen_h, FIXED_ONE));
    return (Flight){.is_indoors = is_indoors,
                    .x = eye.x * FINE,
                    .y = eye.y * FINE,
                    .z = eye.z * FINE,
                    .alpha = Angle_Arc(0, pose.alpha) * FINE,
                    .beta = Angle_Wrap(pose.beta) * FINE,
                    .gamma = Angle_Arc(0, pose.gamma) * FINE,
                    .fov = Lens_Fov(zoom) * FINE};
}

static int32_t travel(int32_t control, int32_t speed, int32_t scaled_ms) {
    return (int32_t)Fixed_Divide((int64_t)control * speed * FINE * scaled_ms, (int64_t)FIXED_ONE * 1000);
}

static void move(Flight *flight, FlightControls controls, int32_t scaled_ms) {
    const int32_t beta = flight->is_indoors ? ROOM_AHEAD : whole(flight->beta);
    const int32_t alpha = flight->is_indoors ? 0 : whole(flight->alpha);
    const int32_t ahead = travel(controls.ahead, MOVE_SPEED, scaled_ms);
    const int32_t right = travel(controls.right, MOVE_SPEED, scaled_ms);
    const int32_t level = Fixed_Scale(ahead, Angle_Cos(alpha));
    const int32_t margin = flight->is_indoors ? 0 : FLIGHT_MARGIN;
    flight->x += Fixed_Scale(level, Angle_Sin(beta)) + Fixed_Scale(right, Angle_Cos(beta));
    flight->z += Fixed_Scale(right, Angle_Sin(beta)) - Fixed_Scale(level, Angle_Cos(beta));
    flight->y += travel(controls.up, MOVE_SPEED, scaled_ms) - Fixed_Scale(ahead, Angle_Sin(alpha));
    flight->x = Fixed_Clamp(flight->x, -margin * FINE, (CUBE_SIDE + margin) * FINE);
    flight->z = Fixed_Clamp(flight->z, -margin * FINE, (CUBE_SIDE + margin) * FINE);
    flight->y = Fixed_Clamp(flight->y, 0, HIGHEST_EYE * FINE);
}

static void turn(Flight *flight, FlightControls controls, int32_t scaled_ms) {
    /* A narrow lens turns more slowly, so that the picture moves as fast. */
    const int32_t speed = TURN_SPEED * whole(flight->fov) / LENS_SHOT_FOV;
    const int32_t turn_fine = ANGLE_TURN * FINE;
    flight->beta = (flight->beta + travel(controls.turn_right, speed, scaled_ms)) % turn_fine;
    flight->alpha = Fixed_Clamp(flight->alpha + travel(controls.turn_down, speed, scaled_ms), -turn_fine / 4,
                                turn_fine / 4);
    flight->gamma = Fixed_Clamp(flight->gamma + travel(controls.roll, ROLL_SPEED, scaled_ms), -turn_fine / 2,
                                turn_fine / 2);
    flight->fov = Fixed_Clamp(flight->fov - travel(controls.zoom, ZOOM_SPEED, scaled_ms),
                              LENS_NARROWEST_FOV * FINE, LENS_WIDEST_FOV * FINE);
}

void Flight_Step(Flight *flight, FlightControls controls, int32_t scaled_ms, CineFloor floor_at) {
    move(flight, controls, scaled_ms);
    if (flight->is_indoors)
        return;
    turn(flight, controls, scaled_ms);
    const int32_t lowest = floor_at(whole(flight->x), whole(flight->z), FLOOR_GROUND_ONLY) + CLEARANCE_LEAST;
    flight->y = Fixed_Clamp(flight->y, lowest * FINE, INT32_MAX);
}

void Flight_Level(Flight *flight) {
    flight->gamma = 0;
    flight->fov = LENS_SHOT_FOV * FINE;
}

CamPose Flight_Pose(const Flight *flight) {
    const CinePoint eye = {whole(flight->x), whole(flight->y), whole(flight->z)};
    if (flight->is_indoors)
        return (CamPose){.at = eye};
    CamPose pose = {eye, whole(flight->alpha), whole(flight->beta), whole(flight->gamma), -FLIGHT_REACH};
    pose.at = CamPose_Eye(pose);
    pose.distance = FLIGHT_REACH;
    return pose;
}

int32_t Flight_Fov(const Flight *flight) {
    return whole(flight->fov);
}

int32_t Flight_Focal(const Flight *flight, int32_t screen_h) {
    if (flight->is_indoors)
        return VIEW_GAME_FOCAL;
    return Fixed_Scale(CineView_ShotFocal(screen_h, FIXED_ONE), Lens_Zoom(Flight_Fov(flight)));
}
