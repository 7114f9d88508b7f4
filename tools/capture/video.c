/* ffmpeg takes the pictures through its one pipe while the sound goes to a file, and a second run joins the
 * two. It works in a folder of our own, and never sees the name that the user gave. */
#include "capture/video.h"

#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "capture/engine_log.h"
#include "capture/process.h"
#include "capture/video_file.h"

#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct Video {
    const char *path;
    const VideoKind *kind;
    int32_t step;
    Faults faults, *callers_faults;
    char *ffmpeg, *folder, *log, *sound_path, *silent_path, *made_path;
    Process *encoder;
    FILE *sound;
    int32_t w, h;
    uint32_t *last; /* the frame before, at the video's size */
    int64_t pictures, sound_frames;
};

static bool fail(Video *video, const char *what, const char *why) {
    Faults_Error(&video->faults, 0, "%s: %s", what, why);
    video->callers_faults->errors++;
    return false;
}

static bool may_write(Video *video) {
    char *parent = Files_Parent(video->path);
    const bool has_folder = Files_IsFolder(parent);
    free(parent);
    if (!has_folder)
        return fail(video, "cannot write the video", "its folder does not exist");
    return !VideoFile_IsForeign(video->path, video->kind) ||
           fail(video, "this is not a video that lba2cine made", "name another file, or remove it");
}

static bool prepare(Video *video) {
    if (!video->kind)
        return fail(video, "unknown kind of video", "end its name with .mp4, .mkv or .webm");
    if (!may_write(video))
        return false;
    if (!(video->ffmpeg = System_FindProgram("ffmpeg")))
        return fail(
            video, "a video needs the program ffmpeg, which is not on PATH",
            "install the package ffmpeg, as with 'sudo apt install ffmpeg' or 'winget install Gyan.FFmpeg'");
    if (!(video->folder = Files_TempFolder()))
        return fail(video, "cannot make a temporary folder", strerror(errno));
    video->log = Files_Join(video->folder, "ffmpeg.txt");
    video->sound_path = Files_Join(video->folder, "sound.raw");
    video->silent_path = Memory_Format("%s/silent%s", video->folder, video->kind->ending);
    video->made_path = Memory_Format("%s/video%s", video->folder, video->kind->ending);
    return (video->sound = fopen(video->sound_path, "wb")) != NULL ||
           fail(video, video->sound_path, strerror(errno));
}

Video *Video_Open(const char *path, int32_t step, Faults *faults) {
    Video *video = Memory_Resize(NULL, 1, sizeof *video);
    *video = (Video){.path = path,
                     .kind = VideoFile_Kind(path),
                     .step = step,
                     .faults = {faults->report, faults->user, path, 0, 0},
                     .callers_faults = faults};
    if (prepare(video))
        return video;
    Video_Free(video);
    return NULL;
}

/* ---- ffmpeg ---- */

static void add_words(ProcessCommand *command, const char *const *words) {
    for (; *words; words++)
        Files_AddToList(&command->words, Memory_Format("%s", *words));
}

/* The prefix keeps even a strange temporary folder from being read as an option or a protocol. */
static void add_file(ProcessCommand *command, const char *path) {
    Files_AddToList(&command->words, Memory_Format("file:%s", path));
}

static ProcessCommand begin_command(const Video *video) {
    ProcessCommand command = {.log = video->log, .with_input = true};
    add_words(&command, WORDS(video->ffmpeg, "-hide_banner", "-nostdin", "-loglevel", "error"));
    return command;
}

static bool start_encoder(Video *video, ProcessCommand command) {
    video->encoder = Process_New();
    const bool has_started = (video->encoder && Process_Start(video->encoder, &command)) ||
                             fail(video, "cannot start ffmpeg", strerror(errno));
    Files_FreeList(&command.words);
    return has_started;
}

static bool end_encoder(Video *video, bool took_all) {
    Process_Wait(video->encoder);
    const ProcessEnd end = Process_End(video->encoder);
    video->encoder = NULL;
    if (took_all && end.status == 0 && !end.crash[0])
        return true;
    fail(video, "ffmpeg failed", end.crash[0] ? end.crash : "it made no whole video");
    EngineLog_Tail(video->log, &video->faults);
    return false;
}

/* Players take a video's colours for BT.709 or BT.601 by its size, unless it says which. An old ffmpeg takes
 * that from the options, and a new one from the filters. */
static bool start_pictures(Video *video) {
    static const char FILTERS[] =
        "scale=out_color_matrix=bt709:flags=accurate_rnd,setparams=color_primaries=bt709:color_trc=bt709";
    ProcessCommand command = begin_command(video);
    char size[32], rate[32];
    snprintf(size, sizeof size, "%dx%d", (int)video->w, (int)video->h);
    snprintf(rate, sizeof rate, "1000/%d", (int)video->step);
    add_words(&command, WORDS("-f", "rawvideo", "-pixel_format", "bgr0", "-video_size", size, "-framerate",
                              rate, "-i", "pipe:0", "-vf", FILTERS, "-pix_fmt", "yuv420p", "-colorspace",
                              "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"));
    add_words(&command, video->kind->picture_options);
    add_file(&command, video->silent_path);
    return start_encoder(video, command);
}

static bool join_sound(Video *video) {
    ProcessCommand command = begin_command(video);
    char rate[16];
    snprintf(rate, sizeof rate, "%d", FRAME_SOUND_RATE);
    add_words(&command, WORDS("-i"));
    add_file(&command, video->silent_path);
    add_words(&command, WORDS("-f", "s16le", "-ar", rate, "-ac", "2", "-i"));
    add_file(&command, video->sound_path);
    add_words(&command, WORDS("-c:v", "copy"));
    add_words(&command, video->kind->sound_options);
    add_file(&command, video->made_path);
    return start_encoder(video, command) && end_encoder(video, true);
}

/* ---- Frames ---- */

static size_t picture_bytes(const Video *video) {
    return (size_t)video->w * (size_t)video->h * sizeof *video->last;
}

/* A frame of another size, after a change of resolution, is centred. */
static void keep_picture(Video *video, CinePicture picture) {
    const int32_t w = picture.w < video->w ? picture.w : video->w,
                  h = picture.h < video->h ? picture.h : video->h;
    uint32_t *to = video->last + (ptrdiff_t)((video->h - h) / 2) * video->w + (video->w - w) / 2;
    const uint32_t *from =
        picture.pixels + (ptrdiff_t)((picture.h - h) / 2) * picture.stride + (picture.w - w) / 2;
    if (w < video->w || h < video->h)
        memset(video->last, 0, picture_bytes(video));
    for (ptrdiff_t y = 0; y < h; y++)
        memcpy(to + y * video->w, from + y * picture.stride, (size_t)w * sizeof *to);
}

static bool write_pictures(Video *video, int64_t until) {
    for (; video->pictures < until; video->pictures++)
        if (!Process_Write(video->encoder, video->last, picture_bytes(video)))
            return end_encoder(video, false);
    return true;
}

/* What sounded before the first frame is left out. The encoders need even sides. */
static bool begin(Video *video, VideoFrame *frame) {
    const int32_t early = frame->sound_frames - video->step * FRAME_SOUND_RATE / 1000;
    if (early > 0) {
        frame->sound += (ptrdiff_t)early * 2;
        frame->sound_frames -= early;
    }
    video->w = frame->picture.w + frame->picture.w % 2;
    video->h = frame->picture.h + frame->picture.h % 2;
    video->last = Memory_Resize(NULL, 1, picture_bytes(video));
    return start_pictures(video);
}

bool Video_Add(Video *video, VideoFrame frame) {
    if (!video->last && !begin(video, &frame))
        return false;
    const size_t count = (size_t)frame.sound_frames;
    if (count > 0 && fwrite(frame.sound, 2 * sizeof *frame.sound, count, video->sound) != count)
        return fail(video, video->sound_path, strerror(errno));
    video->sound_frames += frame.sound_frames;
    const int64_t due = Fixed_Divide(video->sound_frames * 1000, (int64_t)video->step * FRAME_SOUND_RATE);
    if (!write_pictures(video, due - 1))
        return false;
    keep_picture(video, frame.picture);
    return write_pictures(video, due);
}

int64_t Video_Milliseconds(const Video *video) {
    return video->pictures * video->step;
}

bool Video_Finish(Video *video) {
    if (video->pictures == 0)
        return fail(video, "no video", "the run showed no frame");
    const bool has_sound = fclose(video->sound) == 0 || fail(video, video->sound_path, strerror(errno));
    video->sound = NULL;
    return has_sound && end_encoder(video, true) && join_sound(video) && may_write(video) &&
           (VideoFile_Place(video->made_path, video->path, video->kind) ||
            fail(video, "cannot write the video", strerror(errno)));
}

void Video_Free(Video *video) {
    if (!video)
        return;
    if (video->encoder)
        Process_End(video->encoder);
    if (video->sound)
        fclose(video->sound);
    if (video->folder)
        Files_RemoveTree(video->folder);
    void *const blocks[] = {video->ffmpeg,      video->folder,    video->log,  video->sound_path,
                            video->silent_path, video->made_path, video->last, video};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        free(blocks[i]);
}
