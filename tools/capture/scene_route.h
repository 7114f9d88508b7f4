/* The route of `capture --scene`, which starts one chain and ends with it. */
#ifndef CINE_CAPTURE_SCENE_ROUTE_H
#define CINE_CAPTURE_SCENE_ROUTE_H
#include "capture/given_answers.h"

enum {
    SCENE_ROUTE_EXEC_TICK =
        4 /* for the user's own lines: by then the hero is in the cube of the scene's trigger */
};

/* For a route that has its `mod`, and no length. `name` is as `cine play` takes it, or MOD/NAME where the
 * route's folder is that one mod. Returns false after a fault, in the chain too, or in answers
 * that it has no use for. */
bool SceneRoute_Add(Route *route, const char *name, const GivenAnswers *answers, Faults *faults);

#endif
