/* What a picture or a sound file says of itself, read without decoding it, so that limits can be held
   before a decoder sets memory aside. */
#ifndef CINE_MEDIA_FILE_H
#define CINE_MEDIA_FILE_H
#include <stddef.h>
#include <stdint.h>

enum {
    MEDIA_MAX_BYTES = 64 << 20,
    MEDIA_MAX_SIDE = 4096,
    MEDIA_MAX_SECONDS = 360
};

typedef struct {
    int32_t w, h;   /* of a picture */
    int32_t length; /* of a sound, in milliseconds, at least 1 */
    size_t memory;  /* once decoded */
} MediaInfo;

/* Both return NULL, or a constant text that says what is wrong. */
const char *MediaFile_Picture(const void *bytes, size_t size, MediaInfo *info);
const char *MediaFile_Sound(const void *bytes, size_t size, MediaInfo *info);
/* Writes the true sizes into the header of a WAV file that MediaFile_Sound has passed, as one that was
 * written to a pipe needs before a decoder sees it. Any other file stays as it is. */
void MediaFile_MendWave(void *bytes, size_t size);

#endif
