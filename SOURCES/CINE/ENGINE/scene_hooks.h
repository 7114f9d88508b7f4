/* The hooks of timelines. */
#ifndef CINE_SCENE_HOOKS_H
#define CINE_SCENE_HOOKS_H
#include <SYSTEM/ADELINE_TYPES.H>

/* Before the game is set up anew. The engine passes -1 for a load. */
void Cine_RestartGame(int how);
/* Once the tick's input and clock are read: plays the scene, and takes the keys that it claims. */
void Cine_PlayScene(void);

/* In the loop over the actors, in place of the turn of one that a scene drives. */
bool Cine_StepDriven(U8 slot);
#define CINE_DRIVEN_TURN(slot) \
    if (Cine_StepDriven(slot)) \
    continue

/* Before each opcode of a Life script. */
bool Cine_LifeWaits(U8 slot);
#define CINE_LIFE_OPCODE(slot)    \
    do {                          \
        if (Cine_LifeWaits(slot)) \
            return;               \
    } while (0)

/* Between these two the world is as if the scene had been skipped. */
void Cine_BeforeSave(void);
void Cine_AfterSave(void);

/* The game has written its picture to this file, without what we draw over it. */
void Cine_Screenshot(const char *path);

#endif
