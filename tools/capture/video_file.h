/* The kinds of video file, and the mark by which we know one of ours. */
#ifndef CINE_CAPTURE_VIDEO_FILE_H
#define CINE_CAPTURE_VIDEO_FILE_H
#include <stdbool.h>

enum {
    VIDEO_MARK_SIZE = 32
};

typedef struct {
    const char *ending;
    const char *const *picture_options, *const *sound_options; /* for ffmpeg, each up to a NULL */
    /* The file's last bytes: an element that players pass over, and that no editor carries into a file of its
     * own. */
    const char *mark;
} VideoKind;

/* By the ending of its name, or NULL. */
const VideoKind *VideoFile_Kind(const char *path);
/* Whether writing `path` would destroy anything but a video of ours or an empty file. */
bool VideoFile_IsForeign(const char *path, const VideoKind *kind);
/* Marks the file `made`, and puts a copy at `path` in one step. A failure leaves its cause in errno. */
bool VideoFile_Place(const char *made, const char *path, const VideoKind *kind);

#endif
