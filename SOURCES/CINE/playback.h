/* Plays one chain of timelines at a time, on a host. Faults go to the console. */
#ifndef CINE_PLAYBACK_H
#define CINE_PLAYBACK_H
#include "CINE/host_scene.h"

/* Forgets any scene and trigger. The host must outlive its use; NULL frees everything. */
void Playback_Attach(const SceneHost *host);

typedef struct {
    int32_t elapsed; /* milliseconds of game clock since the last frame */
    int action;      /* the action key was pressed anew */
    int skip;        /* the menu key was pressed anew */
} PlaybackFrame;

/* Once a frame, before the world moves: fires triggers, advances the scene and places its actors. */
void Playback_Frame(PlaybackFrame frame);
/* A menu or a dialogue has the screen: silences the scene until the next Playback_Frame. */
void Playback_Hold(void);

/* Bars, images, texts and wipes, over a finished frame. `light` (16.16) is what the game's fade leaves. */
void Playback_Draw(CinePicture frame, int32_t light);
int Playback_IsDrawing(void);
/* As Cutscene_Camera. */
int Playback_Camera(CamPose *pose);

/* Just before the host replaces the cube's actors. */
void Playback_LeaveCube(PlaybackLeave why);

/* These two return 0 after printing why not; what was playing then plays on. */
int Playback_Play(const char *path);
/* Reads the playing scene again and returns to the same instant. */
int Playback_Reload(void);
/* Ends the chain where it is. It then counts as not played. */
void Playback_Stop(void);
/* One scene of the chain. */
void Playback_Skip(void);
void Playback_Pause(int paused);
void Playback_Seek(int32_t time);
/* For a previewer: a scene rests on its last instant, where it would end or hand over to the next. */
void Playback_RestAtEnd(int rest);

typedef struct {
    const Playhead *head; /* NULL when no scene plays; good until the next Playback_ call */
    const char *path;
    int busy; /* also between two scenes, while the host changes cube */
    int paused;
    int waiting; /* for the action key */
    int locks_controls;
    int takes_menu_key;
} PlaybackStatus;

PlaybackStatus Playback_Status(void);

/* For the other files of timelines. */

void Playback_Reset(void);
/* The two halves of a frame, between which a trigger may start a chain. */
void Playback_Advance(PlaybackFrame frame);
void Playback_FinishFrame(int32_t elapsed);
/* Plays a chain from its scene `file` on. Returns false, with nothing changed, if it cannot. */
bool Playback_PlayRest(const char *path, const char *file);
/* Ends the chain at once, and leaves all that watching would. What it has to do in other cubes stays owed. */
void Playback_CutShort(void);
/* Leaves the world and the story so too, but plays on. The caller puts both back. */
void Playback_ShowEnding(void);
void Playback_CubeChanges(void);
/* Ends the chain with no trace, since the game is being replaced. */
void Playback_Drop(void);

#endif
