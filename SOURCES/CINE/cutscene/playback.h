/* Plays one chain of timelines at a time, on a host. Faults go to the console. */
#ifndef CINE_PLAYBACK_H
#define CINE_PLAYBACK_H
#include "CINE/core/core.h"
#include "CINE/cutscene/talk.h"
#include "CINE/scene_chain.h"
#include "CINE/view.h"

/* A menu or a dialogue has the screen: silences the cutscene until its next frame. */
void Playback_Hold(void);

/* Bars, images, texts and wipes, over a finished frame. `light` (16.16) is what the game's fade leaves. */
void Playback_Draw(CinePicture frame, int32_t light);
bool Playback_IsDrawing(void);

Shot Playback_Shot(void);
AuthoredCamera Playback_Camera(void);
/* For each view of the cutscene's split, the [camera NAME] that it shows, if any. */
void Playback_ViewCameras(AuthoredCamera cameras[LAYOUT_MAX_VIEWS]);
/* Where Playback_Draw finds the views on the screen, for what stands in the world. They must last. */
void Playback_SeeThrough(const CineViews *views);

/* The talk that the host is to show now, or NULL. It stays the same until it is ended. */
const Talk *Playback_Talk(void);
/* Starts its voice. Until it ends, Playback_Hold does nothing. */
void Playback_OpenTalk(void);
/* False once a console line has taken the cutscene elsewhere. The host then closes its box. */
bool Playback_IsTalkOpen(void);
/* For a host whose box stops its main loop: keeps the sound going meanwhile. */
void Playback_Listen(int32_t elapsed);
/* `row` is the answer, and means nothing for a line. TIMELINE_NONE closes the talk, to be shown again. */
void Playback_EndTalk(int32_t row);

/* These two return false after printing why not; what was playing then plays on. */
bool Playback_Play(const char *path);
/* Reads the playing cutscene again and returns to the same instant. */
bool Playback_Reload(void);
/* Ends the chain where it is. It then counts as not played. */
void Playback_Stop(void);
/* One cutscene of the chain, or up to its next choice. */
void Playback_Skip(void);
void Playback_Pause(bool paused);
void Playback_Seek(int32_t time);
/* The author has changed a variable, so the conditions that lie ahead are read anew. */
void Playback_ForgetConditions(void);
/* For a previewer: a cutscene rests on its last instant, where it would end or hand over to the next. */
void Playback_RestAtEnd(bool rest);

typedef struct {
    const Playhead *head; /* NULL when no cutscene plays; good until the next Playback_ call */
    const char *path;
    const SceneChain *chain; /* these three are set while it is busy */
    int32_t scene;
    uint32_t begun;          /* the chain's cutscenes so far, each time that one began */
    const TimelineAct *stop; /* the wait, line or choice at which it stands, or NULL */
    bool busy;               /* also between two cutscenes, while the host changes cube */
    bool paused;
    bool waiting; /* for the action key */
    bool talking; /* it stands at a line in the box, or at a choice */
    bool has_bars;
    bool locks_controls;
    bool takes_menu_key;
} PlaybackStatus;

PlaybackStatus Playback_Status(void);

#endif
