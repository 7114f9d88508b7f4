#include "CINE/ENGINE/cutscene/music.h"

#include "CINE/ENGINE/borrow.h"

static bool CineMusic_IsPlaying(void) {
    return IsStreamPlaying() != 0;
}

static bool CineMusic_IsMuted(void) {
    return JingleVolume <= 0;
}

static void CineMusic_PlayTrack(int32_t track) {
    Borrowed game;
    game.keep(NextMusic).keep(NextMusicTimer).keep(StopLastMusic);
    StopMusic();
    PlayMusic(track, TRUE);
}

static void CineMusic_PlayTune(int32_t tune) {
    StopMusic();
    PlayJingle(tune);
}

static void CineMusic_SetVolume(int32_t percent) {
    SetVolumeJingle(JingleVolume * percent / 100);
}

static bool CineMusic_CallOffStop(void) {
    const bool would_stop = StopLastMusic != 0;
    StopLastMusic = FALSE;
    return would_stop;
}

MusicOwner *CineMusic_Owner(void) {
    static MusicHost host;
    static MusicOwner owner;
    if (!owner.host) {
        host.tune = GetMusic;
        host.is_playing = CineMusic_IsPlaying;
        host.is_muted = CineMusic_IsMuted;
        host.pause = PauseStream;
        host.resume = ResumeStream;
        host.play_track = CineMusic_PlayTrack;
        host.play_tune = CineMusic_PlayTune;
        host.set_volume = CineMusic_SetVolume;
        host.call_off_stop = CineMusic_CallOffStop;
        owner.host = &host;
    }
    return &owner;
}
