/* `lba2cine patch` on an invented engine and patch set, both in folders with spaces in their names. */
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char KITCHEN[] =
    "#include \"POT.H\"\n\n/* caf\xE9 */\nvoid Cook() {\n    Boil();\n    Wait();\n    Wait();\n"
    "    Wait();\n    Wait();\n    Wait();\n    Wait();\n    Wait();\n    Serve();\n}\n";
static const char HOOKS[] =
    "[hook include]\nfile = SOURCES/KITCHEN.CPP\nat = top\nline = #include \"CINE/a.h\"\n"
    "[hook serve]\nfile = SOURCES/KITCHEN.CPP\nfunction = Cook\nbefore = Serve\nline = Taste();\n"
    "[hook build]\nfile = SOURCES/CMakeLists.txt\nat = end\nline = add_subdirectory(CINE)\n";
static const char NEWER_HOOKS[] =
    "[hook wash]\nfile = SOURCES/THE SINK.CPP\nfunction = Wash\nat = start\nline = Dry();\n";

static const char *engine, *set;

static const char *in(const char *folder, const char *name) {
    return Scratch_Keep(Files_Join(folder, name));
}

static void put(const char *folder, const char *name, const char *text) {
    Scratch_Write(in(folder, name), text);
}

static const char *get(const char *name) {
    return Scratch_Read(in(engine, name));
}

static const char *with_crlf(const char *text) {
    char *wide = Memory_Resize(NULL, 2 * strlen(text) + 1, 1);
    for (char *end = wide; (*end = *text) != '\0'; text++, end++)
        if (*text == '\n') {
            *end++ = '\r';
            *end = '\n';
        }
    return Scratch_Keep(wide);
}

/* Every name and text under a folder. */
static const char *snapshot(const char *path) {
    if (!Files_IsFolder(path))
        return Scratch_Read(path);
    FileList list;
    assert_true(Files_List(path, &list));
    const char *all = "";
    for (size_t i = 0; i < list.count; i++)
        all = Scratch_Keep(Memory_Format("%s<%s:%s>", all, list.names[i], snapshot(in(path, list.names[i]))));
    Files_FreeList(&list);
    return all;
}

static void fresh_engine(void) {
    engine = in(Scratch_Folder(), "my engine");
    put(engine, "SOURCES/KITCHEN.CPP", KITCHEN);
    put(engine, "SOURCES/THE SINK.CPP", "void Wash() {\n}\n");
    put(engine, "SOURCES/CMakeLists.txt", "project(kitchen)");
    put(engine, "LIB386/POT.H", "");
}

static void fresh(void) {
    fresh_engine();
    set = in(Scratch_Folder(), "my set");
    put(set, "cfg/hooks.ini", HOOKS);
    put(set, "LIB386/CINE/a.h", "int a;\n");
    put(set, "LIB386/CINE/.swap", "");
    put(set, "SOURCES/CINE/b.c", "int b;\n");
    put(set, "SOURCES/CINE/empty.txt", "");
    put(set, "SOURCES/CINE/ENGINE/c.cpp", "int c;");
}

static void make_set_newer(void) {
    put(set, "cfg/hooks.ini", NEWER_HOOKS);
    put(set, "SOURCES/CINE/b.c", "long b;\n");
    put(set, "SOURCES/CINE/d.c", "int d;\n");
    assert_true(Files_RemoveTree(in(set, "SOURCES/CINE/ENGINE")));
}

static RunResult patch(const char *action) {
    return RUN_CINE("patch", action, engine, "--from", set);
}

TEST(apply_inserts_the_hooks_and_copies_the_sources) {
    fresh();
    assert_contains(patch("status").out, "not applied; every hook fits");
    assert_status(patch("apply"), 0);
    assert_contains(get("SOURCES/KITCHEN.CPP"), "    Wait();\n    Taste(); // lba2cine hook\n    Serve();\n");
    assert_string_equal(get("SOURCES/CMakeLists.txt"),
                        "project(kitchen)\nadd_subdirectory(CINE) # lba2cine hook");
    assert_string_equal(get("SOURCES/CINE/ENGINE/c.cpp"), "int c;");
    assert_string_equal(get("SOURCES/CINE/hooks.ini"), HOOKS);
    assert_false(Files_IsFile(in(engine, "LIB386/CINE/.swap")));
    assert_contains(patch("status").out, "my engine: applied\n");
}

static ino_t identity(const char *name) {
    struct stat about;
    assert_int_equal(stat(in(engine, name), &about), 0);
    return about.st_ino;
}

TEST(only_files_that_change_are_written_again) {
    fresh();
    assert_status(patch("apply"), 0);
    const char *once = snapshot(engine);
    ino_t kitchen = identity("SOURCES/KITCHEN.CPP");
    ino_t header = identity("LIB386/CINE/a.h");
    assert_contains(patch("apply").out, "already applied");
    assert_string_equal(snapshot(engine), once);
    put(set, "SOURCES/CINE/b.c", "long b;\n");
    assert_status(patch("apply"), 0);
    assert_string_equal(get("SOURCES/CINE/b.c"), "long b;\n");
    assert_true(identity("SOURCES/KITCHEN.CPP") == kitchen && identity("LIB386/CINE/a.h") == header);
}

TEST(revert_restores_every_byte_of_a_crlf_tree) {
    fresh();
    put(engine, "SOURCES/KITCHEN.CPP", with_crlf(KITCHEN));
    const char *before = snapshot(engine);
    assert_status(patch("apply"), 0);
    assert_contains(get("SOURCES/KITCHEN.CPP"), "Taste(); // lba2cine hook\r\n");
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), before);
    assert_contains(patch("revert").out, "nothing changed");
}

TEST(copies_that_git_turned_to_crlf_are_still_ours) {
    fresh();
    const char *before = snapshot(engine);
    assert_status(patch("apply"), 0);
    put(engine, "SOURCES/CINE/b.c", "int b;\r\n");
    put(engine, "SOURCES/CINE/.lba2cine", with_crlf(get("SOURCES/CINE/.lba2cine")));
    assert_status(patch("status"), 0);
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), before);
}

TEST(revert_keeps_the_users_edits) {
    fresh();
    assert_status(patch("apply"), 0);
    put(engine, "SOURCES/KITCHEN.CPP",
        Scratch_Keep(Memory_Format("int mine;\n%s", get("SOURCES/KITCHEN.CPP"))));
    put(engine, "SOURCES/CINE/b.c", "mine");
    put(engine, "LIB386/CINE/notes", "mine");
    assert_contains(patch("revert").err, "b.c: kept");
    assert_string_equal(get("SOURCES/KITCHEN.CPP"), Scratch_Keep(Memory_Format("int mine;\n%s", KITCHEN)));
    assert_string_equal(get("SOURCES/CINE/b.c"), "mine");
    assert_false(Files_IsFile(in(engine, "SOURCES/CINE/hooks.ini")));
    assert_contains(patch("revert").out, "nothing changed");
    assert_contains(RUN_CINE("patch", "revert", engine, "--from", set, "--force").out, "reverted");
    assert_false(Files_IsFolder(in(engine, "SOURCES/CINE")));
    assert_string_equal(snapshot(in(engine, "LIB386/CINE")), "<notes:mine>");
}

TEST(apply_overwrites_an_edited_copy_only_when_forced) {
    fresh();
    assert_status(patch("apply"), 0);
    put(engine, "SOURCES/CINE/b.c", "mine");
    assert_contains(patch("status").out, "edited        SOURCES/CINE/b.c");
    assert_status(patch("apply"), 1);
    assert_string_equal(get("SOURCES/CINE/b.c"), "mine");
    assert_status(RUN_CINE("patch", "apply", engine, "--from", set, "--force"), 0);
    assert_string_equal(get("SOURCES/CINE/b.c"), "int b;\n");
}

TEST(revert_spares_the_patch_sets_own_checkout) {
    fresh();
    engine = set;
    const char *before = snapshot(set);
    RUN_CINE("patch", "revert", set, "--from", set, "--force");
    assert_string_equal(snapshot(set), before);
}

TEST(an_upgrade_equals_a_first_apply) {
    fresh();
    assert_status(patch("apply"), 0);
    make_set_newer();
    RunResult status = patch("status");
    assert_status(status, 1);
    assert_contains(status.out, "left over     SOURCES/CINE/ENGINE/c.cpp");
    assert_status(patch("apply"), 0);
    const char *upgraded = snapshot(engine);
    fresh_engine();
    assert_status(patch("apply"), 0);
    assert_string_equal(upgraded, snapshot(engine));
}

TEST(a_newer_release_reverts_an_older_patch) {
    fresh();
    const char *before = snapshot(engine);
    assert_status(patch("apply"), 0);
    make_set_newer();
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), before);
}

TEST(another_engine_version_is_left_alone_and_each_misfit_named) {
    fresh();
    put(engine, "SOURCES/KITCHEN.CPP", "#include <a>\nvoid Cook() {\n    Serve();\n    Serve();\n}\n");
    assert_int_equal(unlink(in(engine, "SOURCES/CMakeLists.txt")), 0);
    const char *before = snapshot(engine);
    RunResult run = patch("apply");
    assert_status(run, 1);
    assert_contains(run.err, "SOURCES/KITCHEN.CPP:3: hook serve: anchor Serve is ambiguous");
    assert_contains(run.err, "SOURCES/CMakeLists.txt: hook build: the file is missing");
    assert_string_equal(snapshot(engine), before);
    assert_status(patch("status"), 1);
    assert_string_equal(patch("diff").out, "");
}

/* A folder where the draft must go makes the write fail, even for root. */
TEST(a_write_that_fails_undoes_the_others) {
    fresh();
    put(engine, "SOURCES/.CMakeLists.txt.part/in the way", "");
    const char *before = snapshot(engine);
    assert_status(patch("apply"), 1);
    assert_string_equal(snapshot(engine), before);
}

/* A limit on file size kills the program with SIGXFSZ in the middle of writing the file that is padded. */
static void interrupt_apply(void) {
    const char *limited = "ulimit -c 0; ulimit -f 8; exec \"$0\" \"$@\"";
    assert_true(RUN("sh", "-c", limited, CINE_PROGRAM, "patch", "apply", engine, "--from", set).status > 128);
}

TEST(an_interrupted_upgrade_leaves_whole_files_and_can_be_finished_or_reverted) {
    const char *padded = Scratch_Keep(Memory_Format("void Wash() {\n}\n%20000s\n", ""));
    for (int finish = 0; finish < 2; finish++) {
        fresh();
        put(engine, "SOURCES/THE SINK.CPP", padded);
        const char *before = snapshot(engine);
        assert_status(patch("apply"), 0);
        make_set_newer();
        interrupt_apply();
        assert_string_equal(get("SOURCES/CINE/b.c"), "long b;\n");
        assert_string_equal(get("SOURCES/THE SINK.CPP"), padded);
        assert_status(patch("status"), 1);
        if (finish) {
            assert_status(patch("apply"), 0);
            assert_contains(get("SOURCES/THE SINK.CPP"), "Dry();");
            assert_lacks(snapshot(engine), ".part");
        }
        assert_status(patch("revert"), 0);
        assert_string_equal(snapshot(engine), before);
    }
}

TEST(git_applying_the_diff_equals_apply) {
    for (int crlf = 0; crlf < 2; crlf++) {
        fresh();
        put(engine, "SOURCES/KITCHEN.CPP", crlf ? with_crlf(KITCHEN) : KITCHEN);
        put(set, "cfg/hooks.ini", Scratch_Keep(Memory_Format("%s%s", HOOKS, NEWER_HOOKS)));
        const char *diff = patch("diff").out;
        assert_status(RUN("git", "-C", engine, "apply", Scratch_Write("diff", diff)), 0);
        assert_contains(patch("apply").out, "already applied");
        assert_string_equal(patch("diff").out, diff);
    }
}

TEST(hooks_files_replace_the_standard_one_and_add_up) {
    fresh();
    const char *first = Scratch_Write("first.ini", NEWER_HOOKS);
    const char *second =
        Scratch_Write("second.ini", "[hook z]\nfile = LIB386/POT.H\nat = end\nline = int z;");
    assert_status(RUN_CINE("patch", "apply", engine, "--from", set, "--hooks", second, "--hooks", first), 0);
    assert_string_equal(get("SOURCES/KITCHEN.CPP"), KITCHEN);
    assert_contains(get("SOURCES/THE SINK.CPP"), "Dry();");
    assert_contains(get("SOURCES/CINE/hooks.ini"), "int z;\n[hook wash]");
    assert_contains(RUN_CINE("patch", "apply", engine, "--hooks", Scratch_Write("none.ini", "")).err,
                    "no hook in");
}

TEST(a_damaged_manifest_deletes_nothing) {
    fresh();
    assert_status(patch("apply"), 0);
    put(engine, "SOURCES/CINE/.lba2cine",
        "lba2cine manifest 1\ncopied cbf29ce484222325 SOURCES/CINE/../../LIB386/POT.H\n");
    const char *before = snapshot(engine);
    assert_contains(patch("revert").err, ".lba2cine:2: this line is damaged");
    assert_string_equal(snapshot(engine), before);
}

TEST(a_linked_file_is_not_replaced) {
    fresh();
    const char *link = in(engine, "SOURCES/KITCHEN.CPP");
    assert_int_equal(unlink(link), 0);
    assert_int_equal(symlink(Scratch_Write("real", KITCHEN), link), 0);
    assert_contains(patch("apply").err, "this is a link");
}

TEST(wrong_usage_and_wrong_folders_are_told_apart) {
    fresh();
    assert_status(RUN_CINE("patch", "apply"), 2);
    assert_status(RUN_CINE("patch", "apply", engine, "--hooks"), 2);
    assert_contains(RUN_CINE("patch", "aply", engine).err, "did you mean 'apply'");
    engine = Scratch_Folder();
    assert_status(patch("apply"), 1);
    assert_contains(patch("apply").err, "not a checkout of the engine");
}

#define HOOK_LINE "    Taste(); // lba2cine hook\n"

static const char *replaced(const char *text, const char *old, const char *with) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    return Scratch_Keep(Memory_Format("%.*s%s%s", (int)(at - text), text, with, at + strlen(old)));
}

static void apply_and_edit_the_hook(const char *line) {
    fresh();
    assert_status(patch("apply"), 0);
    put(engine, "SOURCES/KITCHEN.CPP", replaced(get("SOURCES/KITCHEN.CPP"), HOOK_LINE, line));
}

TEST(a_comment_on_a_hooks_line_is_kept_and_the_hook_is_not_doubled) {
    static const char *const LINES[] = {"    Taste(); // lba2cine hook mine\n",
                                        "    Taste ( );// lba2cine hook // mine\n",
                                        "    /* lba2cine hook */ Taste(); // mine\n"};
    const char *commented = replaced(KITCHEN, "    Serve", "    // mine\n    Serve");
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        for (int applies = 0; applies < 2; applies++) {
            apply_and_edit_the_hook(LINES[i]);
            if (applies > 0) {
                assert_status(patch("apply"), 0);
                assert_lacks(replaced(get("SOURCES/KITCHEN.CPP"), "Taste", ""), "Taste");
            }
            assert_status(patch("revert"), 0);
            assert_string_equal(get("SOURCES/KITCHEN.CPP"), commented);
        }
    }
}

TEST(code_on_a_hooks_line_stops_apply_and_revert) {
    static const char *const LINES[] = {
        "    Mine(); Taste(); // lba2cine hook\n",    "    Taste(); Mine(); // lba2cine hook\n",
        "    if (a) Taste(); // lba2cine hook why\n", "    /* lba2cine hook */ Taste(); Mine();\n",
        "    Mine(); /* lba2cine hook */ Taste();\n", "    Taste(1); // lba2cine hook\n",
        "    // Taste(); // lba2cine hook\n",         "    Taste();\n"};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        apply_and_edit_the_hook(LINES[i]);
        const char *before = snapshot(engine);
        const RunResult result = patch("revert");
        assert_status(result, 1);
        assert_contains(result.err, "KITCHEN.CPP:14: ");
        assert_status(patch("apply"), 1);
        assert_status(patch("status"), 1);
        assert_string_equal(snapshot(engine), before);
    }
    apply_and_edit_the_hook(LINES[0]);
    assert_contains(RUN_CINE("patch", "revert", engine, "--from", set, "--force").err, "Mine(); Taste();");
    assert_string_equal(get("SOURCES/KITCHEN.CPP"), KITCHEN);
}

TEST(a_line_that_only_speaks_of_the_mark_is_left_alone) {
    const char *lines =
        "    puts(\"// lba2cine hook\");\n    // lba2cine hook below\n    f(); // lba2cine hooks it\n";
    apply_and_edit_the_hook(Scratch_Keep(Memory_Format("%s" HOOK_LINE, lines)));
    assert_status(patch("revert"), 0);
    assert_contains(get("SOURCES/KITCHEN.CPP"), lines);
}

TEST(even_a_forced_revert_spares_a_file_that_we_never_wrote) {
    fresh();
    assert_status(patch("apply"), 0);
    make_set_newer();
    put(engine, "SOURCES/CINE/d.c", "mine");
    assert_status(RUN_CINE("patch", "revert", engine, "--from", set, "--force"), 0);
    assert_string_equal(snapshot(in(engine, "SOURCES/CINE")), "<d.c:mine>");
}

TEST(a_copied_folder_that_is_a_link_is_not_emptied) {
    fresh();
    assert_int_equal(symlink(in(set, "LIB386/CINE"), in(engine, "LIB386/CINE")), 0);
    const char *before = snapshot(set);
    assert_contains(patch("apply").err, "LIB386/CINE: this is a link");
    patch("revert");
    assert_string_equal(snapshot(set), before);
}

TEST(root_leaves_every_file_to_the_checkouts_owner) {
    if (geteuid() != 0)
        skip();
    fresh();
    assert_status(RUN("chown", "-R", "1234:5678", engine), 0);
    assert_status(patch("apply"), 0);
    assert_string_equal(RUN("find", engine, "!", "-uid", "1234", "-o", "!", "-gid", "5678").out, "");
    assert_status(patch("revert"), 0);
    assert_string_equal(RUN("find", engine, "!", "-uid", "1234", "-o", "!", "-gid", "5678").out, "");
}

#define OUR_HOOK \
    "[hook serve]\nfile = SOURCES/KITCHEN.CPP\nfunction = Cook\nbefore = Serve\nline = Cine_Taste();\n"
#define OUR_INCLUDE \
    "[hook i]\nfile = SOURCES/KITCHEN.CPP\nat = top\nline = #include \"CINE/ENGINE/hooks.h\"\n"

TEST(a_file_that_calls_us_gets_our_header_once_whether_or_not_a_hook_asks) {
    fresh();
    const char *before = snapshot(engine);
    put(set, "cfg/hooks.ini", OUR_INCLUDE OUR_HOOK);
    assert_status(patch("apply"), 0);
    const char *asked = get("SOURCES/KITCHEN.CPP");
    assert_lacks(replaced(asked, "CINE/ENGINE/hooks.h", ""), "hooks.h");

    put(set, "cfg/hooks.ini", Scratch_Keep(Memory_Format("%s%s", OUR_HOOK, NEWER_HOOKS)));
    assert_status(patch("apply"), 0);
    assert_string_equal(get("SOURCES/KITCHEN.CPP"), asked);
    assert_lacks(get("SOURCES/THE SINK.CPP"), "#include");
    make_set_newer();
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), before);
}

/* What release 0.1 made of fresh(), to the byte. */
static void patch_as_the_first_release_did(void) {
    put(engine, "SOURCES/CINE/.lba2cine",
        "lba2cine manifest 1\n"
        "copied a74f77a7c685986c LIB386/CINE/a.h\n"
        "copied be0ac86e6fa8f940 SOURCES/CINE/ENGINE/c.cpp\n"
        "copied 8dfcf6a7b85e0139 SOURCES/CINE/b.c\n"
        "copied cbf29ce484222325 SOURCES/CINE/empty.txt\n"
        "copied d9d90e2f6a170396 SOURCES/CINE/hooks.ini\n"
        "hooked SOURCES/KITCHEN.CPP\n"
        "hooked SOURCES/CMakeLists.txt\n");
    put(engine, "LIB386/CINE/a.h", "int a;\n");
    put(engine, "SOURCES/CINE/ENGINE/c.cpp", "int c;");
    put(engine, "SOURCES/CINE/b.c", "int b;\n");
    put(engine, "SOURCES/CINE/empty.txt", "");
    put(engine, "SOURCES/CINE/hooks.ini", HOOKS);
    put(engine, "SOURCES/CMakeLists.txt", "project(kitchen)\nadd_subdirectory(CINE) # lba2cine hook");
    put(engine, "SOURCES/KITCHEN.CPP",
        replaced(replaced(KITCHEN, "    Serve", HOOK_LINE "    Serve"), "\n\n",
                 "\n#include \"CINE/a.h\" // lba2cine hook\n\n"));
}

TEST(files_that_moved_since_the_first_release_leave_nothing_behind) {
    fresh();
    const char *stock = snapshot(engine);
    assert_true(Files_RemoveTree(in(set, "LIB386/CINE/a.h")) && Files_RemoveTree(in(set, "SOURCES/CINE")));
    put(set, "LIB386/CINE/maths/fixed/a.h", "int a;\n");
    put(set, "SOURCES/CINE/camera/b.c", "int b;\n");
    put(set, "SOURCES/CINE/bridge/views/c.cpp", "int c;");
    put(set, "cfg/hooks.ini", OUR_HOOK);
    assert_status(patch("apply"), 0);
    const char *newest = snapshot(engine);

    fresh_engine();
    patch_as_the_first_release_did();
    assert_status(patch("apply"), 0);
    assert_string_equal(snapshot(engine), newest);
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), stock);
    patch_as_the_first_release_did();
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), stock);
}

#define REQUIREMENTS                                                                        \
    "[engine new]\nfile = SOURCES/LID.H\nlacks = Steam\nrefusal = too new, 100%s\n"         \
    "[engine old]\nfile = LIB386/POT.H\nhas = POTS\nat_least = 9\nrefusal = too few pots\n" \
    "[engine older]\nfile = SOURCES/THE SINK.CPP\nhas = Wash\nrefusal = too old\n"

static void fresh_with_requirements(void) {
    fresh();
    put(set, "cfg/hooks.ini", Scratch_Keep(Memory_Format("%s%s", REQUIREMENTS, HOOKS)));
    put(engine, "LIB386/POT.H", "#define POTS_USED 1\r\n# define POTS (9) /* or more */\r\n");
    put(engine, "SOURCES/LID.H", "/* no Steam */ int Steamer;\n");
}

TEST(an_engine_that_the_hooks_are_not_for_is_refused_in_one_sentence) {
    static const char *const CASES[][3] = {{"SOURCES/LID.H", "void Steam();", "too new, 100%s"},
                                           {"LIB386/POT.H", "#define POTS 8\n", "too few pots"},
                                           {"LIB386/POT.H", "/*\n#define POTS 9\n*/", "too few pots"},
                                           {"SOURCES/THE SINK.CPP", "", "too old"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        fresh_with_requirements();
        put(engine, CASES[i][0], CASES[i][1]);
        put(engine, "SOURCES/KITCHEN.CPP", "");
        const char *before = snapshot(engine);
        const RunResult result = patch("apply");
        assert_status(result, 1);
        assert_string_equal(result.err, Scratch_Keep(Memory_Format("%s: %s\n", engine, CASES[i][2])));
        assert_string_equal(snapshot(engine), before);
        assert_string_equal(patch("status").err, result.err);
        assert_string_equal(patch("diff").out, "");
    }
}

TEST(an_engine_that_is_refused_can_still_be_reverted) {
    fresh_with_requirements();
    assert_status(patch("apply"), 0);
    put(engine, "SOURCES/LID.H", "void Steam();");
    assert_status(patch("revert"), 0);
    assert_string_equal(get("SOURCES/KITCHEN.CPP"), KITCHEN);
}

TEST(a_faulty_engine_section_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"[engine a]\nfile = A\nrefusal = no\n", "hooks.ini:1: this section needs"},
        {"[engine a]\nfile = ../A\n", "hooks.ini:2: 'file' takes a path inside"},
        {"[engine a]\nhas = A\nhas = B\n", "hooks.ini:3: 'has' was already given"},
        {"[engine a]\nlack = A\n", "did you mean 'lacks'"}};
    fresh();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        put(set, "cfg/hooks.ini", Scratch_Keep(Memory_Format("%s%s", CASES[i][0], HOOKS)));
        assert_contains(patch("apply").err, CASES[i][1]);
    }
}

static void fresh_with_part(void) {
    fresh();
    put(set, "cfg/hooks.ini",
        Scratch_Keep(Memory_Format("[part soup]\nfiles = SOURCES/CINE: b.*\nhooks = serve build\n%s%s"
                                   "[hook rinse]\nfile = SOURCES/KITCHEN.CPP\nfunction = Cook\nat = end\n"
                                   "line = Cine_Rinse();\n",
                                   HOOKS, NEWER_HOOKS)));
    put(set, "SOURCES/CINE/b.c", "#include \"CINE/a.h\"\nint b;\nint more; /* not in soup */\n");
}

static RunResult patch_soup(const char *action) {
    return RUN_CINE("patch", action, engine, "--from", set, "--only", "soup");
}

TEST(a_part_has_only_its_own_files_lines_and_hooks) {
    fresh_with_part();
    assert_contains(patch_soup("apply").out, "only soup, applied, 5 files changed");
    assert_string_equal(get("SOURCES/CINE/b.c"), "int b;\n");
    assert_contains(get("SOURCES/KITCHEN.CPP"), "Taste();");
    assert_lacks(snapshot(engine), "a.h");
    assert_lacks(snapshot(engine), "Dry");
    assert_lacks(snapshot(engine), "hooks.h");
    assert_false(Files_IsFolder(in(engine, "LIB386/CINE")));
}

TEST(an_engine_goes_from_the_part_to_the_whole_and_back) {
    fresh_with_part();
    const char *stock = snapshot(engine);
    assert_status(patch("apply"), 0);
    const char *whole = snapshot(engine);
    assert_contains(patch_soup("status").out, "left over     LIB386/CINE/a.h");
    fresh_engine();
    assert_status(patch_soup("apply"), 0);
    const char *part = snapshot(engine);
    assert_status(patch("apply"), 0);
    assert_string_equal(snapshot(engine), whole);
    assert_contains(patch("status").out, "my engine: applied\n");
    assert_status(patch_soup("apply"), 0);
    assert_string_equal(snapshot(engine), part);
    assert_status(patch_soup("revert"), 2);
    assert_status(patch("revert"), 0);
    assert_string_equal(snapshot(engine), stock);
}

TEST(status_knows_the_part_that_an_engine_has) {
    fresh_with_part();
    assert_status(patch_soup("apply"), 0);
    put(engine, "SOURCES/CINE/hooks.ini", with_crlf(get("SOURCES/CINE/hooks.ini")));
    assert_contains(patch("status").out, "my engine: only soup, applied\n");
    put(set, "SOURCES/CINE/b.c", "long b;\n");
    assert_contains(
        patch("status").out,
        "`lba2cine patch apply --only soup` brings it up to date\n  out of date   SOURCES/CINE/b.c\n");
}

TEST(going_to_the_part_loses_no_edit_of_a_file_that_it_lacks) {
    fresh_with_part();
    assert_status(patch("apply"), 0);
    put(engine, "LIB386/CINE/a.h", "int mine;\n");
    const char *before = snapshot(engine);
    assert_contains(patch_soup("apply").err, "a.h: has edits of yours");
    assert_string_equal(snapshot(engine), before);
}

TEST(a_part_that_is_unknown_or_faulty_changes_nothing) {
    fresh_with_part();
    const char *stock = snapshot(engine);
    assert_contains(RUN_CINE("patch", "apply", engine, "--from", set, "--only", "soap").err,
                    "no [part soap]; did you mean 'soup'?");
    put(set, "SOURCES/CINE/b.c", "int b;\n/* not in soup { */\n");
    assert_contains(patch_soup("apply").err, "SOURCES/CINE/b.c:2: no '} not in soup'");
    put(set, "cfg/hooks.ini",
        Scratch_Keep(Memory_Format("[part soup]\nfiles = SOURCES/CINE: z.*\nhooks = stir\n%s", HOOKS)));
    const RunResult run = patch_soup("apply");
    assert_status(run, 1);
    assert_contains(run.err, "there is no file SOURCES/CINE/z.*");
    assert_contains(run.err, "there is no hook stir");
    assert_string_equal(snapshot(engine), stock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(apply_inserts_the_hooks_and_copies_the_sources),
        cmocka_unit_test(only_files_that_change_are_written_again),
        cmocka_unit_test(revert_restores_every_byte_of_a_crlf_tree),
        cmocka_unit_test(copies_that_git_turned_to_crlf_are_still_ours),
        cmocka_unit_test(revert_keeps_the_users_edits),
        cmocka_unit_test(apply_overwrites_an_edited_copy_only_when_forced),
        cmocka_unit_test(revert_spares_the_patch_sets_own_checkout),
        cmocka_unit_test(an_upgrade_equals_a_first_apply),
        cmocka_unit_test(a_newer_release_reverts_an_older_patch),
        cmocka_unit_test(another_engine_version_is_left_alone_and_each_misfit_named),
        cmocka_unit_test(a_write_that_fails_undoes_the_others),
        cmocka_unit_test(an_interrupted_upgrade_leaves_whole_files_and_can_be_finished_or_reverted),
        cmocka_unit_test(git_applying_the_diff_equals_apply),
        cmocka_unit_test(hooks_files_replace_the_standard_one_and_add_up),
        cmocka_unit_test(a_damaged_manifest_deletes_nothing),
        cmocka_unit_test(a_linked_file_is_not_replaced),
        cmocka_unit_test(wrong_usage_and_wrong_folders_are_told_apart),
        cmocka_unit_test(a_comment_on_a_hooks_line_is_kept_and_the_hook_is_not_doubled),
        cmocka_unit_test(code_on_a_hooks_line_stops_apply_and_revert),
        cmocka_unit_test(a_line_that_only_speaks_of_the_mark_is_left_alone),
        cmocka_unit_test(even_a_forced_revert_spares_a_file_that_we_never_wrote),
        cmocka_unit_test(a_copied_folder_that_is_a_link_is_not_emptied),
        cmocka_unit_test(root_leaves_every_file_to_the_checkouts_owner),
        cmocka_unit_test(a_file_that_calls_us_gets_our_header_once_whether_or_not_a_hook_asks),
        cmocka_unit_test(files_that_moved_since_the_first_release_leave_nothing_behind),
        cmocka_unit_test(an_engine_that_the_hooks_are_not_for_is_refused_in_one_sentence),
        cmocka_unit_test(an_engine_that_is_refused_can_still_be_reverted),
        cmocka_unit_test(a_faulty_engine_section_is_named_with_its_line),
        cmocka_unit_test(a_part_has_only_its_own_files_lines_and_hooks),
        cmocka_unit_test(an_engine_goes_from_the_part_to_the_whole_and_back),
        cmocka_unit_test(status_knows_the_part_that_an_engine_has),
        cmocka_unit_test(going_to_the_part_loses_no_edit_of_a_file_that_it_lacks),
        cmocka_unit_test(a_part_that_is_unknown_or_faulty_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
