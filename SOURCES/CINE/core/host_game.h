/* What the director asks of its host. */
#ifndef CINE_HOST_GAME_H
#define CINE_HOST_GAME_H
#include "CINE/obstacles.h"
#include "CINE/language.h" /* not in blend */

#include <stdbool.h>

typedef struct {
    int32_t clock_ms; /* the game's clock */
    int32_t screen_w, screen_h;
    int32_t cube;
    bool outdoors;
    bool auto_camera;    /* the player has chosen the Auto camera over the classic one */
    bool steering;       /* the player is orbiting or zooming it */
    bool games_cutscene; /* one of the game's own, from going in until its bars have gone */
    CamPose camera;      /* the game's. Indoors `at` is the point scrolled to, and the rest is 0 */
    CinePoint subject;   /* where the actor that it follows stands */
    /* not in blend { */
    int32_t usual_pitch; /* the one that Center camera gives in the open */
    int32_t pan;         /* how far round from behind the subject the player keeps the Auto camera */
    /* } not in blend */
} HostState;

/* not in blend { */
typedef struct {
    CinePoint min, max; /* max x and max z are outside */
    bool is_exit;       /* to another cube, and switched on */
    bool is_scenario;
    int32_t number; /* of a scenario zone, as a trigger names it */
    bool is_camera; /* the rest means nothing for other kinds */
    bool enabled;
    bool forced; /* holds the camera all the while; an ordinary zone aims it once */
    CamPose shot;
} HostZone;
/* } not in blend */

typedef struct {
    HostState (*state)(void);
    CineFloor floor_at;              /* outdoors */
    void (*print)(const char *line); /* answers a console line */
    void (*log)(const char *line);   /* reaches the console and the log */
    /* Fills in a box for each piece of decor that is shown outdoors, and returns how many. May be NULL. */
    int32_t (*decor_boxes)(Obstacle boxes[OBSTACLES_MAX]);

    /* not in blend { */
    /* The present cube's zones, of every kind, as `zonelist` numbers them. Returns false past the last. */
    bool (*zone)(int32_t index, HostZone *zone);
    const char *user_dir;           /* where a relative cine_dir starts */
    CineLanguage (*language)(void); /* of the game's texts */
    /* From the feet to the top of the head. Without it, every actor has a common height. */
    int32_t (*actor_height)(int32_t slot);

    /* Recordings. A host that makes none leaves out all three. */
    bool (*is_recording)(void);
    bool (*is_replaying)(void);
    void (*record)(const char *line); /* a console line, for a replay to run at this point */
    /* } not in blend */
} CineHost;

#endif
