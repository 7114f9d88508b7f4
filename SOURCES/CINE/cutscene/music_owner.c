#include "CINE/cutscene/music_owner.h"

enum {
    FULL = 100
};

static bool stream_holds(const MusicOwner *owner, int32_t tune) {
    return tune != TUNE_NONE && owner->host->tune() == tune;
}

static bool turns_stream_down(const MusicOwner *owner) {
    return owner->is_sounding && owner->stream_volume != FULL;
}

static void play_track(MusicOwner *owner) {
    owner->has_replaced = true;
    owner->awaits_volume = owner->host->is_muted();
    owner->host->play_track(owner->track);
    owner->our_tune = owner->host->tune();
}

static void give_back(MusicOwner *owner) {
    if (stream_holds(owner, owner->our_tune) || (owner->has_replaced && owner->host->tune() == TUNE_NONE))
        owner->host->play_tune(owner->games_tune);
    else if (stream_holds(owner, owner->games_tune))
        owner->host->resume();
    *owner = (MusicOwner){.host = owner->host};
}

void MusicOwner_ParkGames(MusicOwner *owner) {
    if (!owner->is_taken || !owner->host->is_playing() || stream_holds(owner, owner->our_tune))
        return;
    owner->games_tune = owner->host->tune();
    owner->host->pause();
}

void MusicOwner_Start(MusicOwner *owner, int32_t track, int32_t volume, bool goes_on) {
    const bool is_same = owner->is_taken && track == owner->track;
    const bool runs_on = is_same && owner->is_sounding;
    owner->is_taken = owner->is_sounding = true;
    owner->track = track;
    /* Beside a file the stream is silent, or music that the game starts would be heard until it is parked. */
    owner->stream_volume = track == MUSIC_FROM_FILE ? 0 : volume;
    owner->host->set_volume(owner->stream_volume);
    MusicOwner_ParkGames(owner);
    if (track == MUSIC_FROM_FILE || runs_on)
        return;
    if (is_same && goes_on && stream_holds(owner, owner->our_tune))
        owner->host->resume();
    else
        play_track(owner);
}

void MusicOwner_Stop(MusicOwner *owner) {
    if (stream_holds(owner, owner->our_tune) && owner->host->is_playing())
        owner->host->pause();
    if (turns_stream_down(owner))
        owner->host->set_volume(FULL);
    owner->is_sounding = false;
}

void MusicOwner_Step(MusicOwner *owner, bool is_cutscene_paused) {
    if (!owner->is_sounding && !is_cutscene_paused) {
        give_back(owner);
        return;
    }
    MusicOwner_ParkGames(owner);
    if (turns_stream_down(owner)) /* a change of the player's setting undoes this */
        owner->host->set_volume(owner->stream_volume);
    if (!owner->is_sounding || owner->track == MUSIC_FROM_FILE)
        return;
    /* A track loops. One that the game's files lack is not tried again. */
    const bool is_due = owner->our_tune != TUNE_NONE || owner->awaits_volume;
    if (is_due && !owner->host->is_playing() && !owner->host->is_muted())
        play_track(owner);
}

void MusicOwner_LeaveCube(MusicOwner *owner) {
    if (!owner->is_sounding)
        give_back(owner);
    else if (owner->has_replaced && owner->host->call_off_stop())
        owner->games_tune = TUNE_NONE;
}
