/* Private to playback: keeps the host's voices in step with a scene. Sound has a clock of its own, which
   runs on while the scene waits for a key. */
#ifndef CINE_PLAYBACK_SOUND_H
#define CINE_PLAYBACK_SOUND_H
#include "CINE/host_scene.h"
#include "CINE/scene_chain.h"

typedef struct {
    int32_t act; /* that started it, or TIMELINE_NONE */
    int32_t elapsed;
    int sounding, over;
} Voice;

typedef struct {
    Voice voice[TIMELINE_MAX_ELEMENTS]; /* by element */
} Voices;

/* Forgets what was started. The voices must be silent. */
void Voices_Reset(Voices *voices);
/* Stops them all; the next Voices_Follow goes on from where they were. */
void Voices_Silence(Voices *voices, const SceneHost *host);
void Voices_Follow(Voices *voices, const SceneHost *host, const SceneChain *chain, const ChainScene *scene,
                   const Playhead *head, int32_t elapsed);

#endif
