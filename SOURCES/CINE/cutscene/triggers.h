/* Decides when a cutscene of the mod folder starts by itself. */
#ifndef CINE_TRIGGERS_H
#define CINE_TRIGGERS_H
#include "CINE/mods/mods.h"

void Triggers_Reset(void);
void Triggers_Allow(bool allowed);
/* Once a frame. Returns the cutscene to start now, if `is_idle`. One that takes the hero waits until he is
 * free, and the story keeps it meanwhile if it needs it. */
const ModCutscene *Triggers_Poll(int32_t elapsed, bool is_idle);

/* The game has opened a dialogue of its own. */
void Triggers_NoteDialogue(void);
/* The actor over whom to show that the action key would start a cutscene, or TIMELINE_NONE. */
int32_t Triggers_Prompted(void);
/* A number for the first trigger that would fire of itself if the hero stood there, or -1. Only those with a
 * `box` or a `near` count. */
int32_t Triggers_AreaAt(CinePoint feet);

/* This actor's Life script has come to our opcode. Returns true if a cutscene answers it. */
bool Triggers_Ask(int32_t slot);
/* Whether that cutscene has yet to start. */
bool Triggers_IsAsked(int32_t slot);

void Triggers_LeaveCube(void);
/* Arms the triggers for a game that has just begun. In a loaded one, what is true has had its cutscene,
 * unless the story says otherwise. */
void Triggers_BeginGame(bool is_loaded);
/* Notes in the story which of them have yet to fire, for a save. */
void Triggers_NoteDue(void);

#endif
