/* Private to media_file.c: Ogg Vorbis files. */
#ifndef CINE_MEDIA_OGG_H
#define CINE_MEDIA_OGG_H
#include "CINE/media_bytes.h"

/* Returns NULL, or what is wrong. */
const char *MediaOgg_Read(const uint8_t *ogg, size_t size, SoundHeader *header);

#endif
