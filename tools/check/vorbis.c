#include "check/vorbis.h"

#include "common/memory.h"

#include <stdlib.h>

#ifdef CINE_STB_VORBIS
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include CINE_STB_VORBIS

static bool decode(const void *bytes, size_t size, int32_t length, const stb_vorbis_alloc *memory,
                   Faults *faults) {
    int error = VORBIS__no_error;
    stb_vorbis *ogg = stb_vorbis_open_memory(bytes, (int)size, &error, memory);
    if (!ogg) {
        Faults_Error(faults, 0, "the game cannot decode it: %s",
                     error == VORBIS_feature_not_supported ? "a very old encoder made it; convert it anew"
                                                           : "its Vorbis headers are damaged");
        return false;
    }
    const int64_t rate = stb_vorbis_get_info(ogg).sample_rate;
    int64_t frames = 0;
    for (int more = 1; more > 0 && frames * 1000 < length * rate; frames += more)
        more = stb_vorbis_get_frame_float(ogg, NULL, NULL);
    const int decoded = (int)(frames * 1000 / rate);
    const bool is_whole =
        frames > 0 && (decoded + 1 >= length || stb_vorbis_get_error(ogg) == VORBIS__no_error);
    stb_vorbis_close(ogg);
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not see that `ogg` lies in our block */
    if (!is_whole)
        Faults_Error(faults, 0, "the game can decode only %d.%03d s of its %d.%03d s: the rest is damaged",
                     decoded / 1000, decoded % 1000, (int)length / 1000, (int)length % 1000);
    return is_whole;
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
}

/* The decoder gets one block to work in, since it leaks what it allocates itself when it meets a fault. */
bool Vorbis_Check(const void *bytes, size_t size, int32_t length, Faults *faults) {
    const size_t room = size + (16 << 20); /* it copies the file's comments, which may hold a picture */
    const stb_vorbis_alloc memory = {Memory_Resize(NULL, room, 1), (int)room};
    const bool is_whole = decode(bytes, size, length, &memory, faults);
    free(memory.alloc_buffer);
    return is_whole;
}
#else
bool Vorbis_Check(const void *bytes, size_t size, int32_t length, Faults *faults) {
    (void)bytes;
    (void)size;
    (void)length;
    Faults_Warning(faults, 0,
                   "only its headers are checked, since this program was built without stb_vorbis");
    return true;
}
#endif
