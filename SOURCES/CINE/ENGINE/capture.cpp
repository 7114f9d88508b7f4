/* The engine's side of a capture's feed. Outside a capture each hook returns at once. */
#include "CINE/ENGINE/engine.h"

#include "CINE/ENGINE/players/input.h"
#include "CINE/ENGINE/sound_streams.h"

extern "C" {
#include "CINE/unattended.h"
}

#include <SYSTEM/RANDOM.H>

static const long *s_cine_ticks_begun;
static Unattended s_cine_unattended;

static int32_t CineCapture_Tick(void) {
    return s_cine_ticks_begun ? static_cast<int32_t>(*s_cine_ticks_begun - 1) : -1;
}

static bool CineCapture_IsOutsideScene(void) {
    return FrameFeed_Setup()->ends_with_chain && !Unattended_Shows(&s_cine_unattended, CineCapture_Tick());
}

/* Before the first tick the clock is still the machine's. */
static void CineCapture_Mix(S32 ahead_ms) {
    FrameSound *sound = FrameFeed_Sound();
    if (sound && CineCapture_Tick() >= 0 &&
        !FrameSound_MixUntil(sound, CineStreams_Mix, Timer_ClockSource() + static_cast<U32>(ahead_ms)))
        exit(EXIT_FAILURE);
}

static FeedGame CineCapture_Game(void) {
    const CamPose camera = {{VueOffsetX, VueOffsetY, VueOffsetZ}, AlphaCam, BetaCam, GammaCam, VueDistance};
    FeedGame game = FeedGame();
    game.tick = CineCapture_Tick();
    game.draws = Rnd_Draws();
    game.camera = camera;
    game.is_replaying = Record_IsReplaying() != 0;
    game.is_outside_scene = CineCapture_IsOutsideScene();
    return game;
}

static const FeedHost CINE_FEED_HOST = {CineCapture_Game, Console_Execute};

void Cine_ShareTickCount(const long *ticks_begun) {
    s_cine_ticks_begun = ticks_begun;
}

void Cine_CaptureFrame(U32 *pixels, U32 pitch, U32 width, U32 height) {
    const CinePicture frame = {pixels, static_cast<int32_t>(width), static_cast<int32_t>(height),
                               static_cast<int32_t>(pitch / sizeof *pixels)};
    if (!FrameFeed_Start(&CINE_FEED_HOST))
        return;
    CineCapture_Mix(Timer_FixedDtValue());
    FrameFeed_Present(frame);
}

void Cine_CaptureKeys(void) {
    if (!FrameFeed_Start(&CINE_FEED_HOST))
        return;
    CineCapture_Mix(0);
    const bool *down = FrameFeed_Poll();
    for (U32 key = 0; key < SCRIPT_SCANCODES; key++)
        if (down[key])
            CineKeys_Press(key);
    if (s_cine_unattended.is_over)
        Console_Execute("exit");
    else if (FrameFeed_Setup()->ends_with_chain &&
             Unattended_Poll(&s_cine_unattended, CineCapture_Tick(), Timer_ClockSource()))
        CineKeys_Press(UNATTENDED_ACTION_KEY);
}
