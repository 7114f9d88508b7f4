#include "common/data.h"
#include "common/files.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(paths_join_and_part) {
    assert_string_equal(Scratch_Keep(Files_Join("a", "b")), "a/b");
    assert_string_equal(Scratch_Keep(Files_Join("a/", "b")), "a/b");
    assert_string_equal(Scratch_Keep(Files_Parent("a/b//c/")), "a/b");
    assert_string_equal(Scratch_Keep(Files_Parent("/a")), "/");
    assert_string_equal(Scratch_Keep(Files_Parent("a")), ".");
}

TEST(reading_refuses_what_is_too_long_or_no_file) {
    const char *path = Scratch_WriteBytes("five", "ab\0\r\n", 5);
    size_t size = 0;
    assert_memory_equal(Scratch_Keep(Files_Read(path, 5, &size)), "ab\0\r\n", 6);
    assert_int_equal(size, 5);
    assert_null(Files_Read(path, 4, NULL));
    assert_int_equal(errno, EFBIG);
    assert_null(Files_Read(Scratch_Folder(), 4, NULL));
    assert_int_equal(errno, EISDIR);
}

TEST(writing_keeps_permissions_and_takes_over_an_old_draft) {
    const char *path = Scratch_Write("write/script", "old");
    const char *draft = Scratch_Write("write/.script.part", "half");
    assert_int_equal(chmod(path, 0751), 0);
    assert_true(Files_Write(path, "new", 3));
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    assert_int_equal(about.st_mode & 0777, 0751);
    assert_string_equal(Scratch_Read(path), "new");
    assert_false(Files_IsFile(draft));
}

TEST(a_file_in_the_way_of_a_folder_is_named_as_such) {
    assert_false(Files_MakeFolders(Scratch_Write("plain", "")));
    assert_int_equal(errno, ENOTDIR);
}

TEST(a_listing_is_sorted) {
    Scratch_Write("list/b", "");
    Scratch_Write("list/a/deep", "");
    Scratch_Write("list/.c", "");
    FileList list;
    assert_true(Files_List(Scratch_Path("list"), &list));
    assert_int_equal(list.count, 3);
    assert_string_equal(list.names[0], ".c");
    assert_string_equal(list.names[2], "b");
    Files_FreeList(&list);
}

TEST(removing_a_tree_spares_what_its_links_point_to) {
    const char *outside = Scratch_Write("outside/file", "");
    Scratch_Write("tree/a/b", "");
    assert_int_equal(symlink(Scratch_Path("outside"), Scratch_Path("tree/link")), 0);
    assert_true(Files_RemoveTree(Scratch_Path("tree")));
    assert_false(Files_IsFolder(Scratch_Path("tree")));
    assert_true(Files_IsFile(outside));
}

TEST(a_built_program_finds_the_checkout) {
    assert_string_equal(Scratch_Keep(Data_Path("LICENSE")), CINE_SOURCE_DIR "/LICENSE");
}

TEST(a_run_gives_status_and_both_outputs) {
    RunOptions options = {.env = WORDS("WORD=yes")};
    RunResult run = Run_Program(WORDS("sh", "-c", "echo $WORD; echo no >&2; exit 3"), &options);
    assert_status(run, 3);
    assert_string_equal(run.out, "yes\n");
    assert_string_equal(run.err, "no\n");
}

TEST(writing_through_a_link_keeps_the_link) {
    const char *target = Scratch_Write("target", "old"), *link = Scratch_Path("to-target");
    assert_int_equal(symlink(target, link), 0);
    assert_true(Files_Write(link, "new", 3));
    assert_string_equal(Scratch_Read(target), "new");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_join_and_part),
        cmocka_unit_test(reading_refuses_what_is_too_long_or_no_file),
        cmocka_unit_test(writing_keeps_permissions_and_takes_over_an_old_draft),
        cmocka_unit_test(a_file_in_the_way_of_a_folder_is_named_as_such),
        cmocka_unit_test(a_listing_is_sorted),
        cmocka_unit_test(removing_a_tree_spares_what_its_links_point_to),
        cmocka_unit_test(a_built_program_finds_the_checkout),
        cmocka_unit_test(a_run_gives_status_and_both_outputs),
        cmocka_unit_test(writing_through_a_link_keeps_the_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
