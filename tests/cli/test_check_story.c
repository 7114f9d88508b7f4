/* What `check` says of a story, and above all what it must not say of a good one. */
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the files are joined from these pieces */
#define FORMAT(...) Scratch_Keep(Memory_Format(__VA_ARGS__))
#define MOD(variables) "mod.ini", "[mod]\nname = m\n[variables]\n" variables
/* Five lines, of which the last is `rest` or the one before it. */
#define TALK(rest) "[trigger]\ncube = 0\nnear = 2, 900\naction = yes\n" rest "\n"
#define SET(var, value) "0 = game set var=" var " value=" #value "\n"
#define ADD(var, value) "0 = game add var=" var " value=" #value "\n"
#define WAIT_IF(condition) "0 = game wait if=\"" condition "\"\n"
#define TO(path) "0 = screen change_scene for=0 path=" path "\n"
#define TO_IF(path, condition) "0 = screen change_scene for=0 path=" path " if=\"" condition "\"\n"
#define END_IF(condition) "0 = screen change_scene for=0 if=\"" condition "\"\n"
#define CHOICE(var, answers) "[choice c]\ntext = Well?\nvar = " var "\n" answers "[timeline]\n0 = c ask\n"

static const char *s_folder;

/* Names and texts by turns. The mod is the folder "m". */
static void write_mod(const char *const *files) {
    s_folder = Scratch_Folder();
    for (; *files; files += 2)
        Scratch_Write(FORMAT("%s/m/%s", s_folder, files[0]), files[1]);
}

static RunResult check_in(const char *folder, const char *path) {
    return Run_Program(WORDS(CINE_PROGRAM, "check", path),
                       &(RunOptions){.folder = FORMAT("%s/%s", s_folder, folder)});
}

static const char *said_of(const char *path, int status) {
    const RunResult result = check_in(".", path);
    assert_status(result, status);
    return result.err;
}

/* The same must be said of the mod within a mod folder. */
static const char *said_of_mod(const char *const *files, int status) {
    write_mod(files);
    const char *said = said_of("m", status);
    assert_int_equal(strlen(said_of(".", status)) > 0, strlen(said) > 0);
    return said;
}

static void assert_only(const char *said, const char *start) {
    assert_contains(said, start);
    assert_string_equal(strchr(said, '\n'), "\n");
}

#define assert_quiet(...) assert_string_equal(said_of_mod(WORDS(__VA_ARGS__), 0), "")
#define assert_warns(start, ...) assert_only(said_of_mod(WORDS(__VA_ARGS__), 0), start)
#define assert_fails(start, ...) assert_only(said_of_mod(WORDS(__VA_ARGS__), 1), start)

static void assert_said_for_each_file(const char *start, int status) {
    static const char *const WAYS[][2] = {{".", "m/a.ini"}, {".", "m/mod.ini"},  {".", "m/lang/fr.ini"},
                                          {"m", "a.ini"},   {"m", "mod.ini"},    {"m", "lang/fr.ini"},
                                          {"m", "lang/"},   {"m/lang", "fr.ini"}};
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        const RunResult result = check_in(WAYS[i][0], WAYS[i][1]);
        assert_status(result, status);
        assert_only(result.err, start);
    }
}

/* ---- Variables ---- */

TEST(a_variable_that_is_not_declared_is_an_error) {
    assert_fails("m/a.ini:2: the variable 'payd' is not declared; did you mean 'paid'?", MOD("paid = 0\n"),
                 "a.ini", "[timeline]\n" SET("payd", 1), "lang/fr.ini", "");
    assert_said_for_each_file("a.ini:2: the variable 'payd' is not declared", 1);
}

TEST(a_faulty_variable_is_not_taken_for_variable_0) {
    assert_fails("m/a.ini:3: var takes a variable's name", "a.ini", CHOICE("paid.", "1 = Yes\n"));
    assert_fails("m/a.ini:3: var takes a variable's name", "a.ini", CHOICE("256", "1 = Yes\n"));
}

TEST(of_a_mod_for_a_newer_release_nothing_else_is_said) {
    assert_fails("m/mod.ini:3: this mod needs lba2cine 9.1, and this is ", "mod.ini",
                 "[mod]\nname = m\nneeds = 9.1\n[spells]\n", "a.ini", "[timeline]\n0 = game cast\n",
                 "lang/fr.ini", "[spells]\n");
    assert_said_for_each_file("mod.ini:3: this mod needs lba2cine 9.1", 1);
}

TEST(a_variable_that_is_never_set_or_never_read_is_warned_of) {
    assert_warns("m/mod.ini:4: warning: 'a' is never set, so it is always 3", MOD("a = 3\n"), "a.ini",
                 "[timeline]\n" WAIT_IF("a = 3"));
    assert_warns("m/mod.ini:4: warning: 'a' is never read", MOD("a = 0\n"), "a.ini",
                 "[timeline]\n" ADD("a", 1));
    assert_warns("m/mod.ini:4: warning: 'a' is never set and never read", MOD("a = 0\n"), "a.ini",
                 "[timeline]\n");
    assert_quiet(MOD("a = 0\n"), "a.ini", CHOICE("a", "1 = Yes\n"), "b.ini", "[timeline]\n" WAIT_IF("A = 1"));
    assert_string_equal(said_of("m/a.ini", 0), "");
    assert_string_equal(said_of("m/b.ini", 0), "");
}

TEST(a_scene_in_a_subfolder_has_the_variables_of_its_mod) {
    assert_quiet(MOD("a = 0\n"), "a.ini", TALK("if = a = 0") "[timeline]\n" TO("parts/b.ini"), "parts/b.ini",
                 "[timeline]\n" SET("a", 1));
    const RunResult result = check_in(".", "m/parts/b.ini");
    assert_string_equal(result.err, "");
    assert_string_equal(result.out, "m/parts/b.ini: fine, 1 act in 0.000 s\n");
}

/* ---- Scenes ---- */

TEST(a_scene_that_nothing_reaches_is_warned_of) {
    assert_warns("m/b.ini:1: warning: nothing reaches this scene", "a.ini", TALK("") "[timeline]\n", "b.ini",
                 "[timeline]\n" TO("c.ini"), "c.ini", "[timeline]\n");
    assert_string_equal(said_of("m/b.ini", 0), "");
    assert_warns("m/b.ini:1: warning: nothing reaches this scene", "a.ini", TALK("") "[timeline]\n", "b.ini",
                 "[timeline]\n1 = game wait\n" TO_IF("c.ini", "200 = 1"), "c.ini",
                 "[timeline]\n" TO("b.ini"));
    assert_warns("m/old/b.ini:1: warning: nothing reaches this scene", MOD(""), "a.ini", "[timeline]\n",
                 "old/b.ini", "[timeline]\n0 = game wait\n");
    assert_warns("m/old/b.ini:1: warning: this trigger never fires", MOD(""), "a.ini", "[timeline]\n",
                 "old/b.ini", TALK("") "[timeline]\n0 = game wait\n");
}

TEST(scenes_that_are_only_played_by_hand_are_left_alone) {
    assert_quiet("a.ini", "[timeline]\n", "b.ini", "[timeline]\n");
    Scratch_Write(FORMAT("%s/cine/a.ini", s_folder), TALK("") "[timeline]\n");
    Scratch_Write(FORMAT("%s/cine/b.ini", s_folder), "[timeline]\n");
    assert_string_equal(said_of("cine", 0), "");
}

TEST(a_subfolder_with_a_mod_ini_is_a_mod_of_its_own) {
    write_mod(WORDS("a.ini", "[timeline]\n", "n/mod.ini", "[mod]\nname = n\n[variables]\na = 0\n", "n/b.ini",
                    TALK("") "[timeline]\n" SET("a", 1)));
    assert_only(said_of("m", 0), "m/n/mod.ini:4: warning: 'a' is never read");
}

/* ---- Conditions ---- */

static const char *said_of_condition(const char *trigger, const char *acts, const char *condition) {
    return said_of_mod(WORDS(MOD("a = 0\n"), "a.ini", FORMAT(TALK("%s") "[timeline]\n%s", trigger, acts),
                             "b.ini", FORMAT(TALK("if = %s") "[timeline]\n" WAIT_IF("a >= 0"), condition)),
                       0);
}

TEST(a_condition_is_held_against_itself_and_the_values_of_its_variables) {
    static const char *const CASES[][4] = {
        {"", SET("a", 2), "a = 2", NULL},
        {"", SET("a", 2), "a = 1", "'a = 1' can never hold: a can only be 0 or 2\n"},
        {"", SET("a", 2), "a != 0, a != 2", "a can only be 0 or 2"},
        {"", SET("a", 2), "a > 0, a < 1", "no value of a passes all"},
        {"", SET("a", 2), "201 >= 5, 201 <= 6, 201 != 5", NULL},
        {"", SET("a", 2), "201 >= 5, 201 <= 6, 201 != 5, 201 != 6", "no value of 201 passes all"},
        {"", SET("a", 2), "201 > 32767", "no value of 201"},
        {"", SET("a", 2), "item.money < 0", "item.money can only be 0 to "},
        {"", SET("a", 2), "201 = 1\nvar = 201\nvalue = 2", "no value of 201 passes all the trigger's tests"},
        {"", ADD("a", 1), "a = 30000", NULL},
        {"", ADD("a", 1), "a < 0", "a can only be 0 to 32767\n"},
        {"", ADD("a", 2), "a = 7", "a can only be 0 to 32767 in steps of 2\n"},
        {"", ADD("a", 2), "a = 32767", NULL},
        {"", ADD("a", 2) ADD("a", -4), "a = 7", NULL},
        {"once = yes", ADD("a", 1) ADD("a", 1), "a = 2", NULL},
        {"once = yes", ADD("a", 1) ADD("a", 1), "a >= 3", "a can only be 0 to 2\n"},
        {"once = yes\ndone_var = 200", ADD("a", 1), "a >= 3", NULL},
        {"once = yes", ADD("a", 1) "0 = game wait\n" TO_IF("a.ini", "a < 9"), "a = 9", NULL},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *said = said_of_condition(CASES[i][0], CASES[i][1], CASES[i][2]);
        if (!CASES[i][3]) {
            assert_string_equal(said, "");
            continue;
        }
        assert_only(said, "m/b.ini:5: warning: '");
        assert_contains(said, CASES[i][3]);
        assert_string_equal(said_of("m/b.ini", 0), said);
        assert_string_equal(said_of("m/a.ini", 0), "");
    }
}

TEST(a_condition_that_waits_for_itself_is_warned_of_once) {
    assert_warns("m/a.ini:5: warning: 'a = 1' can never hold: a can only be 0, since", MOD("a = 0\nb = 0\n"),
                 "a.ini", TALK("if = a = 1") "[timeline]\n" SET("b", 1), "b.ini",
                 TALK("if = b = 1") "[timeline]\n" SET("a", 1));
    assert_warns("m/a.ini:6: warning: 'a = 2' can never hold", MOD("a = 0\n"), "a.ini",
                 CHOICE("a", "1 = Yes\n2 = No\nif.2 = a = 2\n"));
}

TEST(a_row_of_scenes_is_told_what_concerns_each) {
    write_mod(WORDS(MOD("a = 0\n"), "a.ini", "[timeline]\n" WAIT_IF("a = 1"), "b.ini",
                    "[timeline]\n" WAIT_IF("a = 2"), "c.ini", "[timeline]\n" WAIT_IF("a = 3"), "../other.ini",
                    "[timeline]\n" WAIT_IF("200 < 1, 200 > 1")));
    const RunResult result = Run_Program(WORDS(CINE_PROGRAM, "check", "m/a.ini", "m/c.ini", "other.ini"),
                                         &(RunOptions){.folder = s_folder});
    assert_contains(result.err, "m/a.ini:2: warning: 'a = 1' can never hold");
    assert_lacks(result.err, "b.ini");
    assert_contains(result.err, "m/c.ini:2: warning: 'a = 3' can never hold");
    assert_contains(result.err, "other.ini:2: warning: '200 < 1, 200 > 1' can never hold");
}

/* ---- Choices ---- */

#define TOPICS CHOICE("t", "1 = A\nif.1 = a = 0\n2 = B\nif.2 = b = 0\n") TOPIC_ACTS
#define TOPIC_ACTS "0 = game set var=a value=1 if=\"t = 1\"\n0 = game set var=b value=1 if=\"t = 2\"\n"

TEST(a_choice_that_can_be_left_with_no_answer_is_warned_of) {
    assert_warns("m/a.ini:14: warning: 'c' has no answer to show when a = 1, b = 1, and",
                 MOD("a = 0\nb = 0\nt = 0\n"), "a.ini", TALK("") TOPICS);
    assert_warns("m/a.ini:9: warning: 'c' has no answer to show when item.money = 5,", "a.ini",
                 CHOICE("200", "1 = A\nif.1 = item.money > 5\n2 = B\nif.2 = item.money < 5\n"));
    assert_warns("has no answer to show when n = 40,", MOD("n = 0\n"), "a.ini",
                 TALK("") CHOICE("200", "1 = A\nif.1 = n < 40\n") ADD("n", 1));
}

TEST(a_choice_whose_story_keeps_an_answer_open_is_left_alone) {
    assert_quiet("a.ini", CHOICE("200", "1 = A\nif.1 = item.money >= 5\n2 = B\nif.2 = item.money < 5\n"));
    assert_quiet("a.ini", TALK("if = item.money >= 5") CHOICE("200", "1 = A\nif.1 = item.money > 2\n"));
    assert_quiet("a.ini", CHOICE("200", "1 = A\nif.1 = 201 = 0\n2 = B\nif.2 = 201 = 1\n"));
    assert_quiet(MOD("a = 0\n"), "a.ini", CHOICE("a", "1 = A\nif.1 = a = 0\n0 = B\nif.0 = a = 1\n"));
    assert_quiet(MOD("a = 0\nb = 0\nt = 0\n"), "a.ini", TALK("once = yes") TOPICS);
    assert_quiet(MOD("a = 0\nb = 0\nt = 0\n"), "a.ini", TALK("once = yes\ndone_var = 200") TOPICS);
    assert_quiet(MOD("a = 0\nb = 0\nt = 0\nn = 0\n"), "a.ini", TALK("if = n < 2") TOPICS ADD("n", 1));
    assert_quiet(MOD("a = 0\nb = 0\nt = 0\ndone = 0\n"), "a.ini", TALK("if = done = 0") TOPICS, "b.ini",
                 "[trigger]\nif = a = 1, b = 1\n[timeline]\n" SET("done", 1));
    assert_quiet(MOD("a = 0\n"), "a.ini", TALK("") "[timeline]\n0 = game give item=song\n" SET("a", 1),
                 "b.ini", TALK("if = a = 1") CHOICE("200", "1 = A\nif.1 = item.song = 1\n"));
}

/* ---- Loops ---- */

TEST(a_loop_with_no_way_out_is_warned_of) {
    assert_warns("m/c.ini:2: warning: this loop has no way out", "a.ini", "[timeline]\n" TO("b.ini"), "b.ini",
                 "[timeline]\n0 = game wait\n" TO("c.ini"), "c.ini", "[timeline]\n" TO("b.ini"));
    assert_warns("m/b.ini:4: warning: a player can come into this loop with no way out", MOD("a = 0\n"),
                 "a.ini", CHOICE("a", "1 = A\n2 = B\n") TO("b.ini"), "b.ini",
                 "[timeline]\n0 = game wait\n" END_IF("a = 1") TO("b.ini"));
    assert_warns("m/a.ini:5: warning: a player can come into this loop", MOD("n = 0\n"), "a.ini",
                 "[timeline]\n0 = game wait\n" ADD("n", 1) END_IF("n = 3") TO("a.ini"));
}

TEST(a_loop_that_can_be_left_is_left_alone) {
    assert_quiet(MOD("n = 0\n"), "a.ini",
                 "[timeline]\n0 = game wait\n" ADD("n", 1) END_IF("n >= 3000") TO("a.ini"));
    assert_quiet("a.ini", "[timeline]\n" SET("201", 0) "5 = screen change_scene if=\"201 = 1\"\n"
                                                       "5 = screen change_scene path=a.ini\n");
    assert_quiet(MOD("t = 0\n"), "a.ini",
                 CHOICE("t", "1 = A\n0 = Bye\ndefault = 0\n") TO_IF("a.ini", "t = 1"));
    assert_quiet(MOD("a = 0\nb = 0\nt = 0\n"), "a.ini",
                 CHOICE("t", "1 = A\nif.1 = a = 0\n2 = B\nif.2 = b = 0\n0 = Bye\n")
                     TOPIC_ACTS TO_IF("a.ini", "t != 0"));
}

TEST(a_loop_that_the_defaults_never_leave_is_warned_of) {
    assert_warns("m/a.ini:1: warning: where nobody can answer, as for a save in mid-scene, 'c' takes 1,",
                 MOD("t = 0\n"), "a.ini", CHOICE("t", "1 = A\n0 = Bye\n") TO_IF("a.ini", "t = 1"));
    assert_warns("'c' takes 1, which never leads out", "a.ini",
                 CHOICE("200", "0 = Bye\n1 = A\ndefault = 1\n") TO_IF("a.ini", "200 = 1"));
    assert_warns("'c' takes 1, which never leads out", MOD("t = 0\n"), "a.ini",
                 CHOICE("t", "1 = A\n2 = Go\n0 = Pay\nif.0 = item.money > 0\ndefault = 0\n")
                     TO_IF("a.ini", "t = 1"));
}

TEST(a_story_with_more_states_than_can_be_tried_raises_no_alarm) {
    const char *variables = "t = 0\n";
    write_mod(WORDS("a.ini", TALK("") CHOICE("t", "1 = A\n0 = Bye\ndefault = 0\n") TO_IF("a.ini", "t = 1")));
    for (int i = 0; i < 40; i++) {
        variables = FORMAT("%sv%d = 0\n", variables, i);
        Scratch_Write(FORMAT("%s/m/%d.ini", s_folder, i),
                      FORMAT(TALK("if = v%d = 0") "[timeline]\n" SET("v%d", 1), i, i));
    }
    Scratch_Write(FORMAT("%s/m/mod.ini", s_folder), FORMAT("[mod]\nname = m\n[variables]\n%s", variables));
    assert_string_equal(said_of("m", 0), "");
}

/* ---- Texts ---- */

#define SAY(id, text) "0 = game say id=" id " text=" text "\n"
#define HELLO "a.ini", "[timeline]\n" SAY("hi", "Hello")

TEST(texts_and_translations_are_held_against_each_other) {
    assert_quiet(HELLO "0 = game say text=...\n", "Lang/FR.ini", "[text]\nHI = Salut\n");
    assert_warns("m/a.ini:3: warning: 'bye' has no translation in lang/de.ini", HELLO SAY("bye", "Bye"),
                 "lang/fr.ini", "[text]\nhi = Salut\nbye = Adieu\n", "lang/de.ini", "[text]\nhi = Hallo\n");
    assert_warns("m/a.ini:3: warning: this text has no id=", MOD(""), HELLO "0 = game say text=Bye\n",
                 "lang/fr.ini", "[text]\nhi = Salut\n");
    assert_said_for_each_file("a.ini:3: warning: this text has no id=", 0);
    assert_warns("m/a.ini:5: warning: 'c.0' has no translation", "a.ini", CHOICE("200", "1 = A\n0 = B\n"),
                 "lang/fr.ini", "[text]\nc = Alors ?\nc.1 = A\n");
    assert_warns("m/lang/fr.ini:3: warning: no text of the mod has the id 'bye'", HELLO, "lang/fr.ini",
                 "[text]\nhi = Salut\nbye = Adieu\n");
    assert_contains(said_of_mod(WORDS(HELLO, "lang/fr.ini", "[text]\nho = Salut\n"), 0),
                    "the id 'ho'; did you mean 'hi'?");
}

TEST(an_id_stands_for_one_text) {
    assert_warns("m/b.ini:2: warning: the id 'HI' is also that of another text, on line 2 of m/a.ini", HELLO,
                 "b.ini", "[timeline]\n" SAY("HI", "Bye"));
    assert_quiet(HELLO, "b.ini", "[timeline]\n" SAY("hi", "Hello"));
    assert_quiet("a.ini", "[text t]\ntext = One\n[timeline]\n", "b.ini",
                 "[text t]\ntext = Two\n[timeline]\n");
    Scratch_Write(FORMAT("%s/m/lang/fr.ini", s_folder), "[text]\nt = Un\n");
    assert_only(said_of("m", 0), "m/b.ini:1: warning: the id 't' is also that of another text");
    assert_only(said_of("m/a.ini", 0), "m/a.ini:1: warning: the id 't' is also that of another text");
}

static const char *said_with_voices(const char *french, int status) {
    size_t size;
    const char *wave = Scratch_ReadBytes(CINE_SOURCE_DIR "/tests/released/0.1/cfg/mod/knock.wav", &size);
    write_mod(WORDS("a.ini",
                    "[text t]\ntext = 1\n[timeline]\n" SAY("a", "A voice=v.wav") SAY("b", "B voice=v.wav"),
                    "lang/fr.ini", french));
    Scratch_WriteBytes(FORMAT("%s/m/v.wav", s_folder), wave, size);
    Scratch_WriteBytes(FORMAT("%s/m/lang/v.wav", s_folder), wave, size);
    return said_of("m", status);
}

#define VOICES "[voice]\na = v.wav\nb = v.wav\n"

TEST(voices_are_held_against_the_lines) {
    assert_string_equal(said_with_voices("[text]\na = A\nb = B\n", 0), "");
    assert_string_equal(said_with_voices(VOICES, 0), "");
    assert_only(said_with_voices("[voice]\na = v.wav\n", 0), "a.ini:5: warning: 'b' has no voice in lang/fr");
    assert_only(said_with_voices(VOICES "zzz = v.wav\n", 0), "fr.ini:4: warning: no text of the mod has");
    assert_only(said_with_voices(VOICES "t = v.wav\n", 0), "fr.ini:4: warning: 't' is never heard");
    assert_only(said_with_voices("[voice]\na = v.wav\nb = w.wav\n", 1), "m/lang/fr.ini:3: 'b' is not used");
    assert_lacks(check_in(".", "m").out, "fr.ini: fine");
}

TEST(a_fault_in_a_translation_fails_the_check) {
    assert_fails("m/lang/fr.ini:2: the game's font has no", MOD(""), HELLO, "lang/fr.ini",
                 "[text]\nhi = 5 €\n");
    assert_said_for_each_file("fr.ini:2: the game's font has no", 1);
    assert_fails("m/lang/fr.ini:3: 'c.1' is not used: an answer is one line", "a.ini",
                 CHOICE("200", "1 = A\n"), "lang/fr.ini", "[text]\nc = Alors ?\nc.1 = A\\nB\n");
}

TEST(a_chain_is_loaded_in_each_language) {
    static const char SCENE[] = "[timeline]\n0 = game say id=hi text=Hello for=auto\n"
                                "+0 = camera move beta=1 for=1\n3 = camera move beta=2 for=1\n";
    static const char LONG[] = "[text]\nhi = Bien le bonjour, mon ami\n";
    assert_quiet("a.ini", SCENE, "lang/fr.ini", "[text]\nhi = Salut\n");
    assert_fails(
        "m/a.ini:4: two moves fight over 'camera': the one on line 3 runs until 3.440 (with lang/fr.ini)",
        "a.ini", SCENE, "lang/fr.ini", LONG);
    assert_fails("(with lang/en.ini)", "a.ini", SCENE, "lang/en.ini", LONG);
}

TEST(a_translation_that_the_game_never_reads_is_warned_of) {
    static const char *const NAMES[] = {"lang/french.ini", "lang/fr-FR.ini", "lang/nl.ini",
                                        "lang/fr.ini.txt", "lang/fr.txt",    "langs/fr.ini",
                                        "lang/fr/fr.ini"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        assert_warns(FORMAT("m/%s:1: warning: the game never reads this file", NAMES[i]), MOD(""), HELLO,
                     "lang/de.ini", "[text]\nhi = Hallo\n", NAMES[i], "[text]\nhi = Salut\n");
    assert_warns("m/lang/french.ini:1: warning: the game never", HELLO, "lang/french.ini", "[text]\n");
    assert_only(said_of("m/lang/french.ini", 0), "the game never reads this file");
    assert_quiet(MOD(""), HELLO, "lang/readme.txt", "Hello", "lang/desktop.ini", "[.ShellClassInfo]\n");
}

/* ---- An instant ---- */

static const char *state_at(const char *acts, const char *seconds) {
    write_mod(WORDS(MOD("a = 0\nb = 0\n"), "a.ini",
                    FORMAT("[choice c]\ntext = Well?\nvar = a\n1 = Yes\n[timeline]\n%s", acts)));
    const RunResult result = RUN_CINE("check", FORMAT("%s/m/a.ini", s_folder), "--at", seconds);
    assert_status(result, 0);
    return result.out;
}

TEST(an_instant_tells_what_is_sure_and_on_what_the_rest_depends) {
    static const char *const CASES[][2] = {
        {SET("a", 32766) ADD("a", 5), "game.var.a = 32767\n"},
        {ADD("a", 2) ADD("a", -5), "game.var.a = (as before) - 3\n"},
        {SET("201", 2) ADD("201", 5), "game.var.201 = 7\n"},
        {"0 = game set cube_var=3 value=2\n0 = game add cube_var=3 value=-5\n", "game.cube_var.3 = 0\n"},
        {SET("a", 1) "0 = c ask\n" ADD("a", 1), "game.var.a = (depends on the answer on line 7)\n"},
        {SET("a", 1) "0 = game set var=a value=2 if=\"b = 0\"\n",
         "game.var.a = (depends on the condition on line 7)\n"},
        {SET("a", 1) "0 = game set var=b value=2 if=\"a = 1\"\n0 = game set var=b value=3 if=\"a = 2\"\n",
         "game.var.b = 2\n"},
        {"0 = game give item=money count=50\n0 = game give item=money count=-5\n", "game.gift.money = 45\n"},
        {"0 = game give item=gem if=\"a = 1\"\n", "game.gift.gem = (depends on the condition on line 6)\n"},
        {"0 = game enable if=\"a = 1\"\n", "game.active = (depends on the condition on line 6)\n"},
        {"0 = game say text=One for=5\n0 = game say text=Two for=5 if=\"item.gem > 0\"\n",
         "game.says = Two (if item.gem > 0)\ngame.says = One (unless line 7 is said)\n"},
        {END_IF("a = 1") "2 = game wait\n", "length = 2.000\nbranch = to the game at 0.000 (if a = 1)\n"},
        {SET("a", 1) END_IF("a = 1") "2 = game wait\n", "length = 0.000\nbranch = to the game at 0.000\n"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_contains(state_at(CASES[i][0], "1"), CASES[i][1]);
    assert_lacks(state_at(SET("a", 1) END_IF("a = 1") SET("b", 1), "1"), "game.var.b");
    assert_lacks(state_at("0 = game say text=One for=5\n1 = game say text=Two\n", "2"), "says");
    assert_lacks(state_at("2 = game add var=a value=1\n", "1"), "game.var.a");
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variable_that_is_not_declared_is_an_error),
        cmocka_unit_test(a_faulty_variable_is_not_taken_for_variable_0),
        cmocka_unit_test(of_a_mod_for_a_newer_release_nothing_else_is_said),
        cmocka_unit_test(a_variable_that_is_never_set_or_never_read_is_warned_of),
        cmocka_unit_test(a_scene_in_a_subfolder_has_the_variables_of_its_mod),
        cmocka_unit_test(a_scene_that_nothing_reaches_is_warned_of),
        cmocka_unit_test(scenes_that_are_only_played_by_hand_are_left_alone),
        cmocka_unit_test(a_subfolder_with_a_mod_ini_is_a_mod_of_its_own),
        cmocka_unit_test(a_condition_is_held_against_itself_and_the_values_of_its_variables),
        cmocka_unit_test(a_condition_that_waits_for_itself_is_warned_of_once),
        cmocka_unit_test(a_row_of_scenes_is_told_what_concerns_each),
        cmocka_unit_test(a_choice_that_can_be_left_with_no_answer_is_warned_of),
        cmocka_unit_test(a_choice_whose_story_keeps_an_answer_open_is_left_alone),
        cmocka_unit_test(a_loop_with_no_way_out_is_warned_of),
        cmocka_unit_test(a_loop_that_can_be_left_is_left_alone),
        cmocka_unit_test(a_loop_that_the_defaults_never_leave_is_warned_of),
        cmocka_unit_test(a_story_with_more_states_than_can_be_tried_raises_no_alarm),
        cmocka_unit_test(texts_and_translations_are_held_against_each_other),
        cmocka_unit_test(an_id_stands_for_one_text),
        cmocka_unit_test(voices_are_held_against_the_lines),
        cmocka_unit_test(a_fault_in_a_translation_fails_the_check),
        cmocka_unit_test(a_chain_is_loaded_in_each_language),
        cmocka_unit_test(a_translation_that_the_game_never_reads_is_warned_of),
        cmocka_unit_test(an_instant_tells_what_is_sure_and_on_what_the_rest_depends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
