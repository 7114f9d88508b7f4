/* What the lines of hooks.ini call. This is all of us that an engine file sees. */
#ifndef CINE_HOOKS_H
#define CINE_HOOKS_H
#include <SYSTEM/ADELINE_TYPES.H>

#include "CINE/ENGINE/players_hooks.h"
#include "CINE/ENGINE/scene_hooks.h"

void Cine_RegisterConsole(void);
void Cine_ReadConfig(void);
void Cine_WriteConfig(void);
void Cine_SaveNameChosen(void);

/* The main loop, in order. */
void Cine_BeginTick(void);
void Cine_BeforeCamera(void);
void Cine_BeforeDraw(void);
void Cine_Present(U32 *pixels, U32 pitch, U32 width, U32 height, const U8 *palette);

/* Handoffs. Each but the first names the cause of the CameraCenter that follows it. */
void Cine_CameraCentred(S32 how);
void Cine_ZoneAims(S32 zone);
void Cine_ScriptAims(void);
void Cine_TurnAims(void);
void Cine_HiddenHeroAims(void);

/* Cuts. */
void Cine_ChangeCube(void);
void Cine_Clover(void);
void Cine_Dialogue(void);

/* The game is about to read its background, which we may have let it skip. */
void Cine_BackupScreen(void);
void Cine_BeforeWater(void);

/* The corners of a cube's ground are projected, and its cells are about to be filled. */
void Cine_BeforeGround(void);

/* AffScene, in order. It is entered again for each of our views, and that call ends at the last hook. */
void Cine_SceneStart(S32 mode);
void Cine_SceneBeforeLabels(void);
bool Cine_SceneAfterLabels(void);
#define CINE_END_OF_VIEW()           \
    do {                             \
        if (Cine_SceneAfterLabels()) \
            return;                  \
    } while (0)

#endif
