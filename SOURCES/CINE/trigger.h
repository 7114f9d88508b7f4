/* Decides when a scene of the mod folder starts by itself. */
#ifndef CINE_TRIGGER_H
#define CINE_TRIGGER_H
#include "CINE/host_scene.h"
#include "CINE/trigger_list.h"

enum {
    TRIGGER_LIFE_OPCODE = 240
};

/* For the host. */

/* This actor's Life script has come to the opcode. Returns 1 if a scene answers, and the script is to
 * wait. */
int Trigger_Ask(const SceneHost *host, int32_t slot);
/* Whether it is to wait still. */
int Trigger_Holds(int32_t slot);

/* For the rest of the director. */

void Trigger_Reset(void);
/* Reads the mod folder if cine_dir has changed. */
const TriggerList *Trigger_Scenes(void);
/* Reads it anew; what has fired stays so. Returns 0 if a file has a fault. */
int Trigger_Reload(void);
void Trigger_Allow(int allowed);
void Trigger_LeaveCube(PlaybackLeave why);
/* Once a frame. Returns the scene to start now, if `is_idle`. */
const Trigger *Trigger_Poll(const SceneHost *host, int32_t elapsed, int is_idle);
void Trigger_ChainEnded(void);

#endif
