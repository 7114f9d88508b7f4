/* Holds a scene's actors against the game: their slots, entities, bodies and animations. */
#ifndef CINE_CHECK_GAME_ACTORS_H
#define CINE_CHECK_GAME_ACTORS_H
#include "CINE/timeline.h"
#include "check/whereabouts.h"

/* The game refuses a chain for what it can see as the chain starts. Later it goes on without an actor. */
typedef enum {
    SCENE_FIRST,
    SCENE_SURE_IN_FIRST_CUBE,
    SCENE_LATER /* behind a branch, or in another cube */
} SceneInChain;

/* A number passes if it is right in any of the cubes. */
void GameActors_Check(const GameData *game, const Timeline *timeline, const Whereabouts *where,
                      SceneInChain place, Faults *faults);

#endif
