#include "capture/video_file.h"

#include "CINE/mod_path.h"
#include "CINE/scan.h"
#include "common/blob.h"
#include "common/files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MAX_BYTES = 2000 << 20
};

#define FREE_BOX     \
    "\0\0\0\040free" \
    "made by lba2cine capture"
#define VOID_ELEMENT \
    "\xEC\x9E"       \
    "made by lba2cine capture      "

static const char *const H264[] = {"-c:v", "libx264", "-crf", "18", "-preset", "veryfast", NULL};
static const char *const VP9[] = {"-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-cpu-used", "5", NULL};
static const char *const AAC[] = {"-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart", NULL};
static const char *const FLAC[] = {"-c:a", "flac", NULL};
static const char *const OPUS[] = {"-c:a", "libopus", "-b:a", "160k", NULL};

const VideoKind *VideoFile_Kind(const char *path) {
    static const VideoKind KINDS[] = {{".mp4", H264, AAC, FREE_BOX},
                                      {".mkv", H264, FLAC, VOID_ELEMENT},
                                      {".webm", VP9, OPUS, VOID_ELEMENT}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof KINDS / sizeof *KINDS; i++)
        if (Scan_Is(ending, KINDS[i].ending))
            return &KINDS[i];
    return NULL;
}

bool VideoFile_IsForeign(const char *path, const VideoKind *kind) {
    struct stat about;
    if (stat(path, &about) != 0)
        return ModPath_IsLink(path);
    FILE *file = Files_IsFile(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return true;
    char end[VIDEO_MARK_SIZE];
    const bool is_ours = fseek(file, -VIDEO_MARK_SIZE, SEEK_END) == 0 &&
                         fread(end, sizeof end, 1, file) == 1 && memcmp(end, kind->mark, sizeof end) == 0;
    fclose(file);
    return !is_ours && about.st_size > 0;
}

bool VideoFile_Place(const char *made, const char *path, const VideoKind *kind) {
    Blob video = Blob_Read(made, MAX_BYTES);
    if (!video.data)
        return false;
    Blob_Add(&video, kind->mark, VIDEO_MARK_SIZE);
    const bool is_written = Files_Write(path, video.data, video.size);
    Blob_Free(&video);
    return is_written;
}
