#include "support/filmed_story.h"

#include "CINE/unattended.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/video_marks.h"

/* A scene shows itself with one flash. */
#define FLASH                                                                            \
    "[map room]\ncube = 2\n[image flash]\npath = red.png\npos = 300, 220\nactive = no\n" \
    "[timeline]\n0.05 = flash enable\n0.1 = flash disable\n"

static VideoMarks film(EngineKind kind, const char *mod, const char *const *answers) {
    const char *video = Scratch_Path("story.mkv");
    const char *words[32] = {CINE_PROGRAM, "capture", "--scene", "scene",   "--mod",
                             mod,          "--size",  "320x200", "--video", video};
    const char **next = words;
    while (*next)
        next++;
    for (; *answers; answers++)
        *next++ = Scratch_Keep(Memory_Format("--answer=%s", *answers));
    if (kind != STAGE)
        *next = Scratch_Keep(Memory_Format("--engine=%s", Engine_Program(kind)));
    assert_status(Run_Program(words, &(RunOptions){.seconds = 600}), 0);
    return VideoMarks_Read(video);
}

/* Answer 1 goes round through a second scene, 2 leads through a line of two more, and 0 ends it. */
static const char *topics(void) {
    const char *mod =
        Mod_Make("[choice topic]\ntext = Well?\nvar = 201\n1 = Again.\n2 = On.\n0 = Bye.\ndefault = 0\n"
                 "[map room]\ncube = 2\n[timeline]\n0 = topic ask\n"
                 "0 = screen change_scene for=0 path=again.ini if=\"201 = 1\"\n"
                 "0 = screen change_scene for=0 path=on.ini if=\"201 = 2\"\n");
    Mod_Add(mod, "again.ini", FLASH "0.15 = screen change_scene for=0 path=scene.ini\n");
    Mod_Add(mod, "on.ini", FLASH "0.15 = screen change_scene for=0 path=last.ini\n");
    Mod_Add(mod, "last.ini", FLASH);
    return mod;
}

void FilmedStory_AssertBranches(EngineKind kind) {
    const char *mod = topics();
    assert_int_equal(film(kind, mod, WORDS(NULL)).flash_count, 0);
    assert_int_equal(film(kind, mod, WORDS("topic=1", "Topic = 1", "topic=1", "topic=2")).flash_count, 3 + 2);
}

void FilmedStory_AssertLoops(EngineKind kind) {
    const char *const loop = FLASH "0.1 = game add var=201 value=1\n"
                                   "0.15 = screen change_scene for=0 path=scene.ini if=\"201 < %d\"\n";
    assert_int_equal(film(kind, Mod_Make(loop, 3), WORDS(NULL)).flash_count, 3);
    assert_int_equal(film(kind, Mod_Make(loop, 1000), WORDS(NULL)).flash_count, UNATTENDED_ROUNDS);
}

/* 50 letters take 4 s to read. The second line is short, but its voice lasts 3 s. */
void FilmedStory_AssertReadingTime(EngineKind kind) {
    const char *mod =
        Mod_Make(FLASH "0.15 = game say text=\"This line has fifty letters in it, spaces and all.\"\n"
                       "0.2 = flash enable\n0.25 = flash disable\n"
                       "0.3 = game say text=Hm. voice=long.wav\n0.35 = flash enable\n0.4 = flash disable\n");
    assert_status(RUN("ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=duration=3",
                      Scratch_Path("%s/long.wav", mod)),
                  0);
    const VideoMarks marks = film(kind, mod, WORDS(NULL));
    assert_int_equal(marks.flash_count, 3);
    assert_in_range(marks.flashes[1] - marks.flashes[0], 4000, 4700);
    assert_in_range(marks.flashes[2] - marks.flashes[1], 3000, 3700);
}
