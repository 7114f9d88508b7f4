/* Timelines in the game. A host calls Playback_* and the parts below directly, and the rest through the
 * director. */
#ifndef CINE_CUTSCENE_H
#define CINE_CUTSCENE_H
#include "CINE/cutscene/answers.h"
#include "CINE/cutscene/box_text.h"
#include "CINE/cutscene/command.h"
#include "CINE/cutscene/cutscene_clock.h"
#include "CINE/cutscene/key_claims.h"
#include "CINE/cutscene/mixer.h"
#include "CINE/cutscene/music_owner.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/replay.h"
#include "CINE/cutscene/saves.h"
#include "CINE/cutscene/screen_owner.h"
#include "CINE/cutscene/scripts.h"
#include "CINE/cutscene/triggers.h"

/* Ends what plays with no trace, and frees everything. */
void Cutscene_Reset(void);
/* Once a frame, before the world moves: fires triggers, advances the cutscene and places its actors. */
void Cutscene_Frame(PlaybackFrame frame);
/* All that Playback_Draw does, and the sign that the action key would start a cutscene. */
void Cutscene_Draw(CinePicture frame, int32_t light);
bool Cutscene_IsDrawing(void);
void Cutscene_Handoff(HandoffCause cause);
/* Just before the host replaces the cube's actors. */
void Cutscene_LeaveCube(LeaveCause why);

/* For an author: no cutscene starts by itself, and the playing one rests at its end. */
void Cutscene_Rehearse(bool rehearses);

/* A recording or a replay has begun or ended. */
void Cutscene_ModeChanged(void);
/* In a recording and its replay, triggers and the saved state are off until it states otherwise. */
void Cutscene_Allow(bool triggers, bool saved_state);

#endif
