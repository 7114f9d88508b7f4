/* A camera that is flown by hand. It turns about its eye, as a camera in the hand does. */
#ifndef CINE_UI_FLIGHT_H
#define CINE_UI_FLIGHT_H
#include "CINE/climb.h"

#include <stdbool.h>

enum {
    FLIGHT_REACH = 2000, /* from the eye to the point looked at; near, so that a move between two shots is
                             nearly the straight way between their eyes */
    FLIGHT_MARGIN =
        14000 /* how far the eye may leave the cube: that point is then still a timeline's place */
};

typedef struct { /* the values are in 256ths, so that a slow move still gets on */
    bool is_indoors;
    int32_t x, y, z; /* the eye; indoors, the point scrolled to */
    int32_t alpha, beta, gamma;
    int32_t fov; /* from the top of the picture to its bottom */
} Flight;

typedef struct { /* each is 16.16, from -1 to 1, of the usual speed */
    int32_t ahead, right, up;
    int32_t turn_right, turn_down, roll, zoom;
} FlightControls;

/* Starts with that picture. */
Flight Flight_Start(CamPose pose, int32_t focal, int32_t screen_h, bool is_indoors);
/* `scaled_ms` is the time that has passed, made longer or shorter to fly fast or slowly. */
void Flight_Step(Flight *flight, FlightControls controls, int32_t scaled_ms, CineFloor floor_at);
/* Takes away the roll, and gives it the lens that a timeline starts with. */
void Flight_Level(Flight *flight);

CamPose Flight_Pose(const Flight *flight);
int32_t Flight_Fov(const Flight *flight);
int32_t Flight_Focal(const Flight *flight, int32_t screen_h);

#endif
