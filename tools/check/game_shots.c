/* The timeline is run from two different starts. Only an eye that comes out alike is the file's own doing. */
#include "check/game_shots.h"

#include "CINE/chase.h"
#include "CINE/playhead.h"
#include "common/memory.h"

#include <stdlib.h>

typedef struct {
    GameGround *ground;
    const GameCube *cube;
    Faults *faults;
} Land;

static Playhead *start_from(const Timeline *timeline, CinePoint point, int32_t angle) {
    Playhead *head = Memory_Resize(NULL, 1, sizeof *head);
    PlayheadStart start = {.camera = {point, angle, angle, angle, point.x}};
    for (int i = 0; i < TIMELINE_MAX_ELEMENTS; i++)
        start.actors[i] = (ActorPlace){point, angle};
    Playhead_Start(head, timeline, &start);
    return head;
}

static int32_t height_at(const Land *land, CinePoint point) {
    return GameGround_Height(land->ground, land->cube, point.x, point.z, land->faults);
}

static CinePoint chest_of(const Land *land, const Playhead *head, int32_t element) {
    CinePoint point = element == TIMELINE_NONE ? (CinePoint){0, 0, 0} : head->elements[element].pos;
    point.y += element == TIMELINE_NONE ? 0 : height_at(land, point) + CHASE_CHEST;
    return point;
}

static CinePoint eye_at(const Land *land, Playhead *head, int32_t time) {
    Playhead_Seek(head, time);
    return CamPose_Eye(Playhead_Camera(head, chest_of(land, head, head->camera.from),
                                       chest_of(land, head, head->camera.to)));
}

static bool is_cut(const TimelineAct *act) {
    return act->element == ELEMENT_CAMERA && (act->given & GIVEN_CHANNELS) && act->length == 0;
}

static void check_eye(const Land *land, CinePoint eye, int32_t line) {
    const int32_t ground = height_at(land, eye), surface = ground > 0 ? ground : 0;
    if (eye.y < surface)
        Faults_Warning(land->faults, line,
                       "this shot starts under the %s, and the game will lift it: its eye is at %d, %d, %d, "
                       "where the surface is at y = %d",
                       ground > 0 ? "ground" : "sea", (int)eye.x, (int)eye.y, (int)eye.z, (int)surface);
}

/* Several lines of one instant may make one shot, which then has the first one's line. */
static void check_cuts(const Land *land, const Timeline *timeline) {
    Playhead *head = start_from(timeline, (CinePoint){1001, 0, 2003}, 301);
    Playhead *other = start_from(timeline, (CinePoint){31013, 3000, 29017}, 2011);
    int32_t checked = TIMELINE_NONE;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        if (!is_cut(act) || act->time == checked)
            continue;
        checked = act->time;
        const CinePoint eye = eye_at(land, head, act->time);
        if (CinePoint_Distance(eye, eye_at(land, other, act->time)) == 0)
            check_eye(land, eye, act->line);
    }
    free(head);
    free(other);
}

void GameShots_Check(GameData *game, const Timeline *timeline, const GameCube *cube, Faults *faults) {
    for (const char *const *name = GameGround_Names(cube->island); cube->is_outdoors && *name; name++) {
        const Land land = {GameData_Ground(game, *name, faults), cube, faults};
        if (land.ground)
            check_cuts(&land, timeline);
    }
}
