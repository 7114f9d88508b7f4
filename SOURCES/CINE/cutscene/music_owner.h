/* Who has the game's one stream of music. While a cutscene's music plays, the game's waits in the stream, or
   makes way if the cutscene's is one of the game's tracks. A menu may use the stream in between, and puts
   back what it found. */
#ifndef CINE_MUSIC_OWNER_H
#define CINE_MUSIC_OWNER_H
#include <stdbool.h>
#include <stdint.h>

enum {
    MUSIC_FROM_FILE = -1, /* in place of a track: it plays outside the stream */
    TUNE_NONE = 0
};

/* A track is a number in a timeline. A tune is the game's own number for what the stream holds. */
typedef struct {
    int32_t (*tune)(void); /* playing or paused */
    bool (*is_playing)(void);
    bool (*is_muted)(void); /* the game then starts no music */
    void (*pause)(void);
    void (*resume)(void);
    void (*play_track)(int32_t track);   /* from its start, and leaves the game's plans for its music alone */
    void (*play_tune)(int32_t tune);     /* TUNE_NONE empties the stream */
    void (*set_volume)(int32_t percent); /* of the player's setting */
    /* If the game means to stop its music at this change of cube, calls that off and returns true. */
    bool (*call_off_stop)(void);
} MusicHost;

typedef struct { /* all zero but for the host, to begin with */
    const MusicHost *host;
    bool is_taken, is_sounding;
    bool has_replaced;  /* a track has put the game's tune out of the stream */
    bool awaits_volume; /* the track was due while the music was muted */
    int32_t track, stream_volume;
    int32_t our_tune, games_tune;
} MusicOwner;

/* A track cannot be sought. With `goes_on` it plays on if the stream still holds it, and else from its
   start. While it sounds already, only its volume changes. */
void MusicOwner_Start(MusicOwner *owner, int32_t track, int32_t volume, bool goes_on);
/* The game's music stays away until the next step, since a menu or another music may follow. */
void MusicOwner_Stop(MusicOwner *owner);
/* Once a frame, after the cutscene has moved on. */
void MusicOwner_Step(MusicOwner *owner, bool is_cutscene_paused);
/* Whenever the game may have started music of its own. */
void MusicOwner_ParkGames(MusicOwner *owner);
/* Before the game leaves a cube. Music that still sounds then runs on into the next. */
void MusicOwner_LeaveCube(MusicOwner *owner);

#endif
