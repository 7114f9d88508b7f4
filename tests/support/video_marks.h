/* A scene of flashes with a click at each, and when they come in a video of it. */
#ifndef CINE_TEST_VIDEO_MARKS_H
#define CINE_TEST_VIDEO_MARKS_H
#include <stdint.h>

enum {
    MARKS_MAX = 128,
    MARKS_STEP_MS = 16
};

/* Milliseconds from the video's start. */
typedef struct {
    int32_t flashes[MARKS_MAX], clicks[MARKS_MAX];
    int32_t flash_count, click_count;
    int32_t picture_ms, sound_ms;
} VideoMarks;

/* Exits with 77, which counts as skipped, without ffmpeg. */
void VideoMarks_Require(void);
/* A timeline for Mod_Make with `count` marks, `gap_ms` apart. The clicks are the mod's tone and the game's
 * chime by turns. `head` goes above it and `acts` into it. */
const char *VideoMarks_Scene(const char *head, int32_t count, int32_t gap_ms, const char *acts);
VideoMarks VideoMarks_Read(const char *video);
/* Fails unless there are `count` of each, and picture and sound are as long. Returns the worst gap in a
 * pair. */
int32_t VideoMarks_WorstGap(const VideoMarks *marks, int32_t count);

#endif
