/* The little that the stage has of a game: figures that stand and walk, zones, variables and a camera.
 * It runs no scripts. For the stage's own files. */
#ifndef STAGE_GAME_H
#define STAGE_GAME_H
#include "CINE/chase.h"
#include "CINE/core/core.h"
#include "CINE/view.h"
#include "stage/setup.h"
#include "world/cubes.h"

enum {
    GAME_ACTORS = 100, /* as in the engine */
    GAME_NONE = -1
};

typedef struct {
    int exists, hidden;
    int driven; /* by a timeline */
    int entity, body;
    Stance stance;
    Motion motion;
    uint32_t motion_start;
} Actor;

typedef struct {
    CamPose pose;
    Chase chase;
    int classic;     /* cam_follow 0 */
    int32_t heading; /* that it looks along, less `orbit` */
    int32_t orbit;
    int32_t zone; /* the camera zone that the hero is in */
} Follow;

typedef struct {
    StageSetup setup;
    uint32_t clock_ms;
    int32_t dt_ms;
    StageInput input;
    uint32_t buttons; /* the hero's, in this tick */
    uint32_t scripted;
    int32_t scripted_ticks;
    int32_t hero_keys[4]; /* in the order of the PLAYER_ bits */
    bool is_acting;
    int show_zones;
    CineLanguage language;

    int32_t cube_number, next_cube;
    const WorldCube *cube;
    Actor actors[GAME_ACTORS];
    Actor players[PLAYERS_MAX + 1];
    int32_t vars[VAR_FIRST_NAMED];
    Follow follow;
} Game;

extern Game g_game;

/* game.c */
bool Game_HasCube(int32_t number);
/* The index of the zone of that kind that the hero is in, or GAME_NONE. */
int32_t Game_HeroZone(ZoneKind kind);
bool Game_Zone(int32_t index, HostZone *zone);
int32_t Game_Ground(int32_t x, int32_t z);
int32_t Game_Floor(int32_t x, int32_t z, int32_t reach);
int32_t Game_DecorBoxes(Obstacle boxes[OBSTACLES_MAX]);
bool Game_IsFree(CinePoint feet);
void Game_Animate(Actor *actor, Motion motion);
/* One tick under the four directions and STAGE_RUN. */
void Game_Walk(Actor *actor, uint32_t buttons);

/* follow.c */
void Follow_Restart(void);
void Follow_Step(uint32_t held, uint32_t pressed);

/* travel.c */
/* Puts the hero at `arrival`, or for NULL at the cube's start. */
void Game_EnterCube(int32_t number, const Stance *arrival);
void Game_TakeExit(void);

/* roles.c */
int32_t StageRoles_AnimLength(int32_t slot, int32_t anim, int32_t plays);
bool StageRoles_HasBody(int32_t slot, int32_t body);
int32_t StageRoles_Body(int32_t slot);
void StageRoles_Dress(int32_t slot, int32_t body);
const Mesh *StageRoles_Mesh(const Actor *actor);

/* Each is in the file of its name. */
extern const PlayerHost PLAYER_HOST;
extern const CutsceneHost CUTSCENE_HOST;

#endif
