#include "capture/stage_sound.h"

#ifdef CINE_HAS_SPEAKER
#include "play/speaker.h"

#include <stdlib.h>

static FrameSound s_sound;

const StageAudio *StageSound_Open(Faults *faults) {
    const StageAudio *audio = Speaker_OpenUnheard();
    s_sound = (FrameSound){.has_begun = true};
    if (!audio)
        Faults_Error(faults, 0, "SDL_mixer does not start, so the stage has no sound for a video");
    return audio;
}

VideoFrame StageSound_With(CinePicture picture, int32_t step) {
    s_sound.frames = 0;
    FrameSound_MixUntil(&s_sound, Speaker_Render, s_sound.clock + (uint32_t)step);
    return (VideoFrame){picture, s_sound.samples, s_sound.frames};
}

void StageSound_Close(void) {
    Speaker_Close();
    free(s_sound.samples);
}
#else
const StageAudio *StageSound_Open(Faults *faults) {
    Faults_Error(faults, 0, "this lba2cine was built without SDL2_mixer, so a video needs --engine");
    return NULL;
}

VideoFrame StageSound_With(CinePicture picture, int32_t step) {
    (void)step;
    return (VideoFrame){picture, NULL, 0};
}

void StageSound_Close(void) {}
#endif
