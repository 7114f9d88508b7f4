/* What the engine's files call. This is all of us that they see. */
#ifndef CINE_HOOKS_H
#define CINE_HOOKS_H
#include <SYSTEM/ADELINE_TYPES.H>

/* ---- Setting up ---- */

void Cine_RegisterConsole(void);
void Cine_ReadConfig(void);
void Cine_WriteConfig(void);

/* ---- Cameras and drawing ---- */

/* The main loop, in order. */
void Cine_BeginTick(void);
void Cine_BeforeDraw(void);
void Cine_BeforePresent(void);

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

/* A menu or a dialogue is about to start from the picture on the screen. */
void Cine_BackupScreen(void);

/* The word "Pause" has been shown over the picture. */
void Cine_Paused(void);

/* The corners of a cube's ground are projected, and its cells are about to be filled. */
void Cine_BeforeGround(void);
/* not in blend { */
/* Before they are projected. In one of our views, we may draw the cube's ground and sea in the engine's
 * place. */
bool Cine_DrawsGround(void);
#define CINE_OWN_GROUND()       \
    do {                        \
        if (Cine_DrawsGround()) \
            return;             \
    } while (0)
/* } not in blend */

/* AffScene, in order. It is entered again for each of our views, and that call ends at the last hook. */
void Cine_PassStart(S32 mode);
void Cine_PassBeforeLabels(void);
bool Cine_PassAfterLabels(void);
#define CINE_END_OF_VIEW()          \
    do {                            \
        if (Cine_PassAfterLabels()) \
            return;                 \
    } while (0)

/* not in blend { */
/* The game is about to step its water, from a background that we may have let it skip. */
void Cine_BeforeWater(void);

/* An actor's body is about to be drawn. If it is a player's, we draw it alone first, for its outline. */
void Cine_BeforeBody(S32 slot);

/* ---- cam_free ---- */

/* The Auto camera aims anew when this differs from its distance. It is private to that camera's file. */
void Cine_ShareLastDistance(S32 *distance);
/* After zones and scripts have run, and before the follow camera does. */
void Cine_BeforeCamera(void);

/* ---- Local players ---- */

struct SDL_Gamepad;

/* Once a tick, after the game's actors have moved. */
void Cine_StepPlayers(void);
/* Before the game reads its gamepad: may give it another, or none. */
void Cine_PollPads(SDL_Gamepad **hero_pad, U32 *hero_id);
/* After the keyboard was read and before the recorder sees it: takes out the other players' keys. */
void Cine_PollKeys(void);
/* An actor's body has been drawn. If it was an extra player's, the game gets its textures back. */
void Cine_AfterBody(void);
/* Before a sound that has a place is started or panned. */
void Cine_Loudness(S32 x, S32 y, S32 z, S32 *volume, U32 *pan);

/* ---- Co-op ---- */

/* Around Cine_PlayCutscene, for which the story's lead is the hero. */
void Cine_BeforeTimelines(void);
void Cine_AfterTimelines(void);

/* A step of the world, in order. Each puts the right player into slot 0 for what follows. */
void Cine_BeforeWorld(void);
void Cine_BeforeExtra(S32 number);
void Cine_BeforeTurn(U8 slot);
void Cine_BeforeMove(U8 slot);
void Cine_BeforeLife(U8 slot);
void Cine_BeforeOpcode(void);
void Cine_AfterLife(U8 slot);
void Cine_AfterWorld(void);

/* A save, in order. The last is not reached for a checkpoint. */
void Cine_LeavePlayersOut(void);
void Cine_BringExtrasBack(void);
void Cine_BringPlayersBack(void);

/* In a recording's digest, whose own macro M mixes in a value. */
bool Cine_DigestPlayers(S32 *digest);
#define CINE_DIGEST_PLAYERS()             \
    do {                                  \
        S32 players;                      \
        if (Cine_DigestPlayers(&players)) \
            M(players);                   \
    } while (0)

/* ---- Timelines ---- */

/* Before the game is set up anew. The engine passes -1 for a load. */
void Cine_RestartGame(int how);
/* Once the tick's input and clock are read: plays the cutscene, and takes the keys that it claims. */
void Cine_PlayCutscene(void);

/* Before the world moves. While `cine fly` holds the game, it goes the way of a frame that has no step
 * due. */
bool Cine_HoldsGame(void);
#define CINE_HOLD_GAME()  \
    if (Cine_HoldsGame()) \
    goto skip_simulation

/* In the loop over the actors, in place of the turn of one that a cutscene drives. */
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

/* The game looks up a text. Returns true if it is one of a cutscene's. */
bool Cine_OwnText(S32 number, U8 **text, S32 *size, S32 *kind);
#define CINE_OWN_TEXT(number, text, size, kind)              \
    do {                                                     \
        if (Cine_OwnText(number, &(text), &(size), &(kind))) \
            return 1;                                        \
    } while (0)
/* The box has found where its speaker is on the screen. */
void Cine_SpeakerSeen(void);

/* Between these two the world is as if the cutscene had been skipped. */
void Cine_BeforeSave(void);
void Cine_AfterSave(void);

/* Draws over the frame that is about to be shown. */
void Cine_Present(U32 *pixels, U32 pitch, U32 width, U32 height, const U8 *palette);

/* The player has named a save. */
void Cine_SaveNameChosen(void);

/* The game has written its picture to this file, without what we draw over it. */
void Cine_Screenshot(const char *path);

/* ---- Captures ---- */

/* The count by which --exec-at knows the tick. It is private to the harness's file. */
void Cine_ShareTickCount(const long *ticks_begun);
/* The frame is finished, with the console on it. */
void Cine_CaptureFrame(U32 *pixels, U32 pitch, U32 width, U32 height);
/* The keyboard was just read: runs a route's lines, and adds its keys. */
void Cine_CaptureKeys(void);
/* } not in blend */

#endif
