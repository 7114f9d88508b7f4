/* A mod as it comes from someone else's computer plays as its clean twin does. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char CLEAN[] = "[trigger]\nvar = 205\nvalue = 1\n[image card]\npath = art/card.png\n"
                            "[sound knock]\npath = knock.wav\n[text line]\n[timeline]\n0 = knock play\n"
                            "0 = line modify text=\"Hello there\"\n0 = camera move beta=256 for=0.3\n"
                            "0.2 = game set var=207 value=1\n";
static const char SHIPPED[] = "[trigger]\r\nvar =\xC2\xA0"
                              "205\r\nvalue = 1 # the bell\r\n[image card]\r\n"
                              "path = Art\\Card.PNG\r\n[sound knock]\r\npath = KNOCK.wav\r\n[text line]\r\n"
                              "[timeline]\r\n0 = knock play\r\n0 = line modify text=“Hello there”\r\n"
                              "0 = camera move beta=22,5deg for=0,3\r\n0,2 = game set var=207 value=1\r\n";

static const char *in(const char *folder, const char *name) {
    return Scratch_Keep(Memory_Format("%s/%s", folder, name));
}

static void write_mod(const char *mod, const char *scene, bool is_from_pipe) {
    enum {
        RIFF_SIZE = 4,
        DATA_SIZE = 40
    };
    size_t size;
    const char *bytes = Scratch_ReadBytes(SAMPLE_MOD "/card.png", &size);
    Scratch_WriteBytes(in(mod, "art/card.png"), bytes, size);
    bytes = Scratch_ReadBytes(SAMPLE_MOD "/knock.wav", &size);
    char *wave = memcpy(Memory_Resize(NULL, size, 1), bytes, size);
    assert_memory_equal(wave + DATA_SIZE - 4, "data", 4);
    if (is_from_pipe) {
        memset(wave + RIFF_SIZE, 0xFF, 4);
        memset(wave + DATA_SIZE, 0xFF, 4);
    }
    Scratch_WriteBytes(in(mod, "knock.wav"), Scratch_Keep(wave), size);
    Scratch_Write(in(mod, "a.ini"), scene);
}

static const EngineRun *play(const char *folder) {
    return Engine_Run(
        PATCHED, "mod = %s\nticks = 30\nkeep = 15\nsize = 320x240\n[script]\n5 = vargame 205 1\n", folder);
}

TEST(it_shows_the_same_frames) {
    const char *clean = Scratch_Folder(), *shipped = Scratch_Folder();
    write_mod(in(clean, "m"), CLEAN, false);
    write_mod(in(shipped, "m/m"), SHIPPED, true);
    Scratch_Write(in(shipped, "m/m/desktop.ini"), "[.ShellClassInfo]\r\n");
    Scratch_Write(in(shipped, "m/__MACOSX/m/._a.ini"), "");
    const EngineRun *expected = play(clean), *run = play(shipped);
    assert_int_equal(Engine_Var(run, 207), 1);
    assert_int_equal(Engine_Compare(expected, run)->range_count, 0);
    assert_lacks(run->log, ".ini");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_shows_the_same_frames)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
