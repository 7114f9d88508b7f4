/* The engine has one stream of music. While a scene's music plays, the game's waits in it, or makes way if
 * the scene's is one of the game's tracks. A menu may use the stream in between, and puts back what it
 * found. */

static struct {
    bool taken, sounding;
    S32 track; /* the scene's, or -1 for a file */
    S32 ours;  /* that track and the game's, as GetMusic numbers them; 0 is none */
    S32 games;
} s_cine_music;

/* In the stream, playing or paused. */
static bool CineMusic_IsLoaded(S32 music) {
    return music && GetMusic() == music;
}

static void CineMusic_ParkGames(void) {
    if (!IsStreamPlaying() || GetMusic() == s_cine_music.ours)
        return;
    s_cine_music.games = GetMusic();
    PauseStream();
}

static void CineMusic_PlayTrack(void) {
    Borrowed game;
    game.keep(NextMusic).keep(NextMusicTimer).keep(StopLastMusic);
    StopMusic();
    PlayMusic(s_cine_music.track, TRUE);
    s_cine_music.ours = GetMusic();
}

/* A track cannot be sought: it goes on from where it was held, or starts from its beginning. */
static void CineMusic_Start(S32 track, bool goes_on) {
    const bool is_held = CineMusic_IsLoaded(s_cine_music.ours) && track == s_cine_music.track;
    CineMusic_ParkGames();
    s_cine_music.taken = s_cine_music.sounding = true;
    s_cine_music.track = track;
    if (is_held && goes_on)
        ResumeStream();
    else if (track >= 0)
        CineMusic_PlayTrack();
}

static void CineMusic_Stop(void) {
    s_cine_music.sounding = false;
    if (CineMusic_IsLoaded(s_cine_music.ours) && IsStreamPlaying())
        PauseStream();
}

static void CineMusic_GiveBack(void) {
    if (!s_cine_music.taken)
        return;
    if (CineMusic_IsLoaded(s_cine_music.ours)) {
        StopMusic();
        PlayJingle(s_cine_music.games);
    } else if (CineMusic_IsLoaded(s_cine_music.games)) {
        ResumeStream();
    }
    memset(&s_cine_music, 0, sizeof s_cine_music);
}

/* A script may start other music at any time, and a track ends. */
static void CineMusic_Step(bool is_paused) {
    if (!s_cine_music.sounding && !is_paused) {
        CineMusic_GiveBack();
    } else if (s_cine_music.taken) {
        CineMusic_ParkGames();
        if (s_cine_music.sounding && s_cine_music.track >= 0 && s_cine_music.ours && !IsStreamPlaying())
            CineMusic_PlayTrack();
    }
}
