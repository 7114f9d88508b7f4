/* scripts/check-layout.sh finds each kind of fault, in a copy of this tree. */
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#define FROM CINE_SOURCE_DIR "/"

static const char *in(const char *tree, const char *file) {
    return Scratch_Keep(Files_Join(tree, file));
}

static void append(const char *tree, const char *file, const char *text) {
    Scratch_Write(in(tree, file), Scratch_Keep(Memory_Format("%s%s\n", Scratch_Read(in(tree, file)), text)));
}

/* The script looks only at objects whose name is that of one of our sources. */
static void compile(const char *build, const char *object, const char *code) {
    Scratch_Write(in(build, "tools/.keep"), "");
    assert_status(RUN("cc", "-c", "-o", in(build, object), Scratch_Write(in(build, "SOURCES/code.c"), code)),
                  0);
}

TEST(each_fault_is_named) {
    const char *tree = Scratch_Folder(), *build = Scratch_Folder();
    assert_status(RUN("cp", "-r", FROM "LIB386", FROM "SOURCES", FROM "tools", FROM "cfg", FROM "docs", tree),
                  0);
    append(tree, "SOURCES/CINE/players/keys.c", "#include \"CINE/split/split.h\"");
    append(tree, "SOURCES/CINE/camera/filter.c", "#include \"CINE/mods/mod_walk.h\"");
    append(tree, "LIB386/CINE/fixed.c", "#include \"CINE/pose.h\"");
    append(tree, "SOURCES/CINE/core/clock.h", "int Clock_Is(int class);");
    append(tree, "cfg/hooks.ini", "line = Cine_Unheard();");
    Scratch_Write(in(tree, "SOURCES/CINE/attic/box.c"), "#include \"CINE/fixed.h\"\n");
    compile(build, "SOURCES/clock.c.o", "void b(void); void a(void) { b(); }");
    compile(build, "SOURCES/hosts.c.o", "void a(void); void b(void) { a(); } int c = 1;");
    compile(build, "tools/main.c.o", "int c = 2;");

    const RunResult result = RUN(FROM "scripts/check-layout.sh", build, tree);
    assert_status(result, 1);
    assert_contains(result.out,
                    "keys.c: includes SOURCES/CINE/split/split.h, but SOURCES/CINE/players may not use");
    assert_contains(result.out, "mod_walk.h, but other folders see only mods.h");
    assert_contains(result.out, "box.c: includes LIB386/CINE/fixed.h, but its folder is not in the table");
    assert_contains(result.out, "    LIB386/CINE/fixed\n");
    assert_contains(result.out, "a circle of calls");
    assert_contains(result.out, "c is defined in both");
    assert_contains(result.out, "Cine_Unheard is not declared");
    assert_contains(result.err, "clock.h");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
