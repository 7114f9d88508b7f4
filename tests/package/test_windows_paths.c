/* Paths beyond ASCII in the patched engine for Windows that LBA2_ENGINE_WINDOWS names, under Wine. */
#include "common/files.h"
#include "support/mod.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wine.h"

#include <stdio.h>

static const char *engine;

TEST(a_mod_plays_from_a_user_folder_beyond_ascii) {
    const char *mod =
        Mod_Make("[image card]\npath = été.png\n[timeline]\n0.1 = game set var=201 value=4321\n");
    Scratch_Write("Дмитрий/Zoé/cine/empty.txt", "");
    assert_int_equal(rename(Scratch_Path("%s/red.png", mod), Scratch_Path("%s/été.png", mod)), 0);
    assert_int_equal(rename(mod, Scratch_Path("Дмитрий/Zoé/cine/Сцена")), 0);
    assert_status(RUN_CINE("island", Scratch_Path("Дмитрий/île")), 0);

    const RunResult run =
        Wine_Run(Scratch_Path("Дмитрий"),
                 WORDS(engine, "--headless", "--exit", "--game-dir", "île", "--user-dir", "Zoé", "--fixed-dt",
                       "16", "--tick", "30", "--exec", "cine play Сцена/scene", "--dump-state", "état.json"));
    assert_status(run, 0);
    assert_lacks(run.out, "été.png");
    assert_contains(Scratch_Read("Дмитрий/état.json"), "4321");
    assert_true(Files_IsFile(Scratch_Path("Дмитрий/Zoé/lba2.cfg")));
}

/* The shell's $0 is the program, and $1 and $2 are further arguments for the compiler. */
static const char *name_of_save(const char *name, const char *manifest, const char *mend) {
    const char *compile =
        "cd '" CINE_SOURCE_DIR "' && x86_64-w64-mingw32-gcc -ISOURCES -ILIB386 "
        "-o \"$0\" $1 $2 tests/package/pad_save_windows.c SOURCES/CINE/core/save_path_windows.c";
    const char *folder = Scratch_Folder(), *program = Scratch_Path("%s.exe", name);
    assert_status(RUN("sh", "-c", compile, program, manifest, mend), 0);
    assert_status(Wine_Run(folder, WORDS(program, ".")), 0);
    return RUN("ls", "--show-control-chars", folder).out;
}

TEST(a_save_named_in_the_games_letters_keeps_the_file_name_of_a_stock_engine) {
    const char *source = CINE_SOURCE_DIR "/SOURCES/CINE/manifest.rc", *manifest = Scratch_Path("manifest.o");
    assert_status(RUN("x86_64-w64-mingw32-windres", source, manifest), 0);
    const char *stock = name_of_save("stock", "", "");
    assert_contains(stock, "sert.LBA");
    assert_string_not_equal(name_of_save("unmended", manifest, ""), stock);
    assert_string_equal(name_of_save("patched", manifest, "-DMEND"), stock);
}

int main(void) {
    engine = Wine_Require("LBA2_ENGINE_WINDOWS");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_plays_from_a_user_folder_beyond_ascii),
        cmocka_unit_test(a_save_named_in_the_games_letters_keeps_the_file_name_of_a_stock_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
