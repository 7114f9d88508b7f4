/* Ogg files through stb_vorbis, which the engine has a copy of. */
#ifndef CINE_CHECK_VORBIS_H
#define CINE_CHECK_VORBIS_H
#include "CINE/faults.h"

#include <stdbool.h>
#include <stdint.h>

/* For a file that MediaFile_Sound has passed, with that length. Returns false after an error. */
bool Vorbis_Check(const void *bytes, size_t size, int32_t length, Faults *faults);

#endif
