/* Makes a video file of frames and their sound, through ffmpeg. */
#ifndef CINE_CAPTURE_VIDEO_H
#define CINE_CAPTURE_VIDEO_H
#include "CINE/faults.h"
#include "CINE/picture.h"

#include <stdbool.h>

typedef struct Video Video;

typedef struct {
    CinePicture picture;
    /* Stereo at FRAME_SOUND_RATE, from the end of the frame before to the end of this one. It is the video's
     * clock: where it is longer than a step, the frame before stays up for the rest. */
    const int16_t *sound;
    int32_t sound_frames;
} VideoFrame;

/* NULL after a fault. It finds out at once whether ffmpeg is there and whether `path` may be written. `step`
 * is the milliseconds of a frame. */
Video *Video_Open(const char *path, int32_t step, Faults *faults);
/* Returns false after a fault. */
bool Video_Add(Video *video, VideoFrame frame);
int64_t Video_Milliseconds(const Video *video);
/* Puts the file in place in one step. Until then an earlier one stays as it is. */
bool Video_Finish(Video *video);
void Video_Free(Video *video);

#endif
