#include "check/decoding.h"

#include "CINE/png_picture.h"
#include "check/vorbis.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

static bool decodes_as_picture(const void *bytes, size_t size) {
    CinePicture picture;
    if (!PngPicture_Decode(bytes, size, &picture))
        return false;
    free(picture.pixels);
    return true;
}

/* A WAV file's samples are plain numbers, so all that can be wrong with one is in its header, which has
 * passed. */
static int decode(void *user, ChainFile *file, const void *bytes, size_t size) {
    Decoding *decoding = user;
    if (Files_IsListed(&decoding->passed, file->path))
        return true;
    if (file->kind == ASSET_IMAGE && !decodes_as_picture(bytes, size))
        return false;
    const bool is_ogg = memcmp(bytes, "OggS", 4) == 0;
    decoding->faults->file = file->path;
    if (!is_ogg || Vorbis_Check(bytes, size, file->info.length, decoding->faults))
        Files_AddToList(&decoding->passed, Memory_Format("%s", file->path));
    return true; /* a faulty Ogg file has had its own message */
}

ChainDecoder Decoding_Decoder(Decoding *decoding) {
    return (ChainDecoder){.decode = decode, .user = decoding};
}
