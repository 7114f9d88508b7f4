#include "CINE/media_file.h"

#include "CINE/media_ogg.h"
#include "CINE/media_wave.h"
#include "CINE/png_picture.h"

enum {
    MIX_RATE = 44100
};

/* A file that was renamed instead of converted. */
typedef struct {
    size_t at;
    const char *mark, *message; /* a NULL mark ends a list, and matches every file */
} OtherFormat;

static const char *name_format(const uint8_t *file, size_t size, const OtherFormat *formats) {
    while (formats->mark && !has_mark(file, size, formats->at, formats->mark))
        formats++;
    return formats->message;
}

const char *MediaFile_Picture(const void *bytes, size_t size, MediaInfo *info) {
    static const OtherFormat OTHERS[] = {
        {0, "\xFF\xD8\xFF", "it is not a PNG file but a JPEG; convert it"},
        {8, "WEBP", "it is not a PNG file but a WebP; convert it"},
        {0, "GIF8", "it is not a PNG file but a GIF; convert it"},
        {0, "BM", "it is not a PNG file but a BMP; convert it"},
        {0, NULL, "it is not a PNG file"},
    };
    int32_t w, h;
    if (!has_mark(bytes, size, 0, "\x89PNG"))
        return name_format(bytes, size, OTHERS);
    const bool is_whole = PngPicture_Measure(bytes, size, &w, &h);
    if (w > MEDIA_MAX_SIDE || h > MEDIA_MAX_SIDE)
        return "it is over the limit of 4096 pixels a side";
    if (!is_whole)
        return "the PNG file is damaged or cut short";
    *info = (MediaInfo){w, h, 0, (size_t)w * (size_t)h * 4};
    return NULL;
}

static const char *describe_sound(SoundHeader header, MediaInfo *info) {
    const uint64_t frames = header.frames, rate = header.rate, channels = header.channels;
    if (channels < 1 || channels > 2)
        return "a sound must be mono or stereo";
    if (rate < 4000 || rate > 192000)
        return "a sound's rate must be 4 to 192 kHz";
    if (frames == 0)
        return "it holds no sound";
    if (frames > (uint64_t)MEDIA_MAX_SECONDS * rate || frames * channels * 2 > MEDIA_MAX_BYTES + (8 << 20))
        return "it is over the limit of 6 minutes at 48 kHz";
    *info = (MediaInfo){0, 0, (int32_t)((frames * 1000 + rate - 1) / rate),
                        (size_t)(frames * MIX_RATE / rate) * 4};
    return NULL;
}

const char *MediaFile_Sound(const void *bytes, size_t size, MediaInfo *info) {
    static const OtherFormat OTHERS[] = {
        {0, "ID3", "it is neither a WAV nor an Ogg Vorbis file, but an MP3; convert it"},
        {0, "\xFF\xFB", "it is neither a WAV nor an Ogg Vorbis file, but an MP3; convert it"},
        {0, "fLaC", "it is neither a WAV nor an Ogg Vorbis file, but FLAC; convert it"},
        {4, "ftyp", "it is neither a WAV nor an Ogg Vorbis file, but an MP4 or M4A; convert it"},
        {8, "WAVE", "it is an RF64 or big-endian WAV file; save it as an ordinary one"},
        {0, NULL, "it is neither a WAV nor an Ogg Vorbis file"},
    };
    SoundHeader header;
    const char *why;
    if (MediaWave_Is(bytes, size))
        why = MediaWave_Read(bytes, size, &header);
    else if (has_mark(bytes, size, 0, "OggS"))
        why = MediaOgg_Read(bytes, size, &header);
    else
        return name_format(bytes, size, OTHERS);
    return why ? why : describe_sound(header, info);
}

void MediaFile_MendWave(void *bytes, size_t size) {
    if (MediaWave_Is(bytes, size))
        MediaWave_Mend(bytes, size);
}
