#include "capture/route.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char *s_messages;

static void collect(void *user, const char *message) {
    (void)user;
    s_messages = Scratch_Keep(Memory_Format("%s%s\n", s_messages, message));
}

static int read_path(Route *route, const char *path) {
    Faults faults = {.report = collect};
    s_messages = "";
    return Route_Read(route, path, &faults);
}

static int read_text(Route *route, const char *text) {
    return read_path(route, Scratch_Write("r.ini", text));
}

static uint64_t hash_of(const char *text) {
    Route route;
    if (!read_text(&route, text))
        fail_msg("%s", s_messages);
    const uint64_t hash = Route_Hash(&route);
    Route_Free(&route);
    return hash;
}

TEST(every_key_is_read) {
    Route route;
    Scratch_Write("my mod/a.lba", "");
    assert_true(read_text(
        &route, "[route]\nversion = 1\nticks = 90\nstep = 8\nsize = 1920 x 1080\nsound = disk\nrain = yes\n"
                "record = on\nkeep = 3-5, 9\nmod = \"my mod\"\nload = my mod/a.lba\n"
                "[cfg]\nFollowCamera = 1\n[script]\n9+2 = press F10 7\n1 = a;; b c\n"));
    assert_true(route.ticks == 90 && route.step == 8 && route.w == 1920 && route.h == 1080);
    assert_true(route.sound == SOUND_DISK && route.rain && route.record);
    assert_true(Ranges_Has(&route.keep, 5) && !Ranges_Has(&route.keep, 6) && Ranges_Has(&route.keep, 9));
    assert_true(Files_IsFolder(route.mod) && Files_IsFile(route.load));
    assert_string_equal(route.settings[0].key, "FollowCamera");
    assert_int_equal(route.script.count, 3);
    assert_string_equal(route.script.steps[1].line, "b c");
    const ScriptStep press = route.script.steps[2];
    assert_true(press.tick == 9 && press.delay == 2 && press.scancode == 67 && press.polls == 7);
    Route_Free(&route);
}

TEST(the_hash_follows_the_meaning_and_not_the_layout) {
    const uint64_t hash = hash_of("[route]\nticks = 9\n[script]\n1 = a; b\n2 = press p\n");
    assert_int_equal(hash, hash_of("\xEF\xBB\xBF; why\r\n\r\n [Script]\r\n  2=PRESS P\r\n  1=a\r\n\t1 = "
                                   "b\r\n[ROUTE]\r\n Ticks=9 ; long"));
    assert_int_equal(hash, hash_of("[route]\nticks = 9\nkeep = all\n[script]\n1 = a; b\n2 = press p\n"));
    assert_int_not_equal(hash, hash_of("[route]\nticks = 9\n[script]\n1 = b; a\n2 = press p\n"));
    assert_int_not_equal(hash, hash_of("[route]\nticks = 9\n[script]\n1 = a; b\n2+1 = press p\n"));
    assert_int_not_equal(hash, hash_of("[route]\nticks = 9\n[script]\n1 = a; b\n2 = press p\n[cfg]\nA = 1"));

    Scratch_Write("save", "one");
    const uint64_t with_save = hash_of("[route]\nticks = 9\nload = save");
    Scratch_Write("save", "two");
    assert_int_not_equal(with_save, hash_of("[route]\nticks = 9\nload = save"));
}

TEST(a_fault_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"", "r.ini: a route needs its length"},
        {"tiks = 5", "r.ini:2: [route] has no key 'tiks'; did you mean 'ticks'?"},
        {"ticks = 0", "r.ini:2: ticks is from 1 to"},
        {"ticks = 5\nticks = 6", "r.ini:3: ticks is already given on line 2"},
        {"version = 2", "r.ini:2: version is 1"},
        {"size = 644x480", "r.ini:2: size is WxH"},
        {"sound = loud", "r.ini:2: sound is none, dummy or disk, not 'loud'"},
        {"keep = 5-", "r.ini:2: keep is"},
        {"load = nowhere", "r.ini:2: nowhere: No such file"},
        {"load = .", "r.ini:2: . is not a file"},
        {"mod = r.ini", "r.ini:2: r.ini is not a folder"},
        {"record = yes\nreplay = r.ini", "r.ini:2: a route records or replays"},
        {"[keys]", "r.ini:2: a route has [route], [cfg] and [script], but no [keys]"},
        {"[cfg]\nA = 1\na = 2", "r.ini:4: a is given twice"},
        {"[script]\n-1 = a", "r.ini:3: '-1' is not a time"},
        {"[script]\n1.5 = a", "r.ini:3: '1.5' is not a time"},
        {"[script]\n1 =", "r.ini:3: there is no command"},
        {"[script]\n1 = press moon", "r.ini:3: expected 'press KEY"},
        {"[script]\n1 = a ; b", "a command or a comment?"},
        {"ticks = 5\n[script]\n5 = a", "r.ini:4: tick 5 never comes: the last is 4"},
        {"[script]\n1 = a\n[route]\nstep = 16ms", "r.ini:5: step is"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Route route;
        assert_false(read_text(&route, Scratch_Keep(Memory_Format("[route]\n%s", CASES[i][0]))));
        assert_contains(s_messages, CASES[i][1]);
        Route_Free(&route);
    }
}

TEST(a_line_of_several_commands_is_named_once) {
    Route route;
    assert_false(read_text(&route, "[route]\nticks = 5\n[script]\n5 = a; b"));
    assert_lacks(strstr(s_messages, "never comes") + 1, "never comes");
    Route_Free(&route);
}

TEST(a_recording_is_a_route_with_the_settings_that_it_was_made_under) {
    Route route;
    assert_true(read_text(&route, "LBA2REC 13\nmode.audio=1\nmode.fixed_dt=33\nmode.resolution=800x600\n"
                                  "settings.FollowCamera=1\n\nmode.fixed_dt=1\n"));
    assert_true(route.replay && !route.ticks && route.step == 33 && route.w == 800 &&
                route.sound == SOUND_DUMMY);
    assert_int_equal(route.setting_count, 1);
    Route_Free(&route);
    assert_false(read_text(&route, "LBA2REC 13\nmode.fixed_dt=0\n\n"));
    assert_contains(s_messages, "r.ini:2: recorded without --fixed-dt");
    Route_Free(&route);
    assert_false(read_text(&route, "LBA2REC 13\nmode.fixed_dt=16\n"));
    Route_Free(&route);
}

TEST(the_routes_that_come_with_the_project_load) {
    FileList list;
    assert_true(Files_List(CINE_SOURCE_DIR "/cfg/routes", &list) && list.count);
    for (size_t i = 0; i < list.count; i++) {
        Route route;
        if (!read_path(&route, Scratch_Keep(Files_Join(CINE_SOURCE_DIR "/cfg/routes", list.names[i]))))
            fail_msg("%s", s_messages);
        Route_Free(&route);
    }
    Files_FreeList(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read),
        cmocka_unit_test(the_hash_follows_the_meaning_and_not_the_layout),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(a_line_of_several_commands_is_named_once),
        cmocka_unit_test(a_recording_is_a_route_with_the_settings_that_it_was_made_under),
        cmocka_unit_test(the_routes_that_come_with_the_project_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
