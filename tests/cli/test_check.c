#include "CINE/timeline.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SAMPLE CINE_SOURCE_DIR "/cfg/mod"

/* Copies one of the sample mod's files, or its first `most` bytes, into the scratch mod. */
static void copy_sample(const char *name, const char *as, size_t most) {
    size_t size;
    const char *bytes = Scratch_ReadBytes(Scratch_Keep(Memory_Format(SAMPLE "/%s", name)), &size);
    Scratch_WriteBytes(as, bytes, size < most ? size : most);
}

static RunResult check(const char *text) {
    return RUN_CINE("check", Scratch_Write("mod/a.ini", text));
}

static const char *refusal(const char *text) {
    const RunResult result = check(text);
    assert_status(result, 1);
    return result.err;
}

static const char *state_at(const char *text, const char *seconds) {
    const RunResult result = RUN_CINE("check", Scratch_Write("mod/a.ini", text), "--at", seconds);
    assert_status(result, 0);
    return result.out;
}

TEST(the_sample_mod_is_clean) {
    const RunResult result = RUN_CINE("check", SAMPLE);
    assert_status(result, 0);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "gate.ini: fine");
}

TEST(an_instant_is_printed) {
    const char *out =
        state_at("[image card]\npath=card.png\npos=20,60\n[actor hero]\nslot=0\n[text t]\n[timeline]\n"
                 "2 = card move to=420,60 for=4\n3 = t modify text=\"It's you ; \"\"Ça\"\" va\" ; why\n"
                 "3 = game wait\n3 = game set var=201 value=7\n0 = camera move beta=90deg for=1\n",
                 "3");
    assert_contains(out, "card.pos = 120, 60\n");
    assert_contains(out, "t.text = It's you ; \"Ça\" va\n");
    assert_contains(out, "game.var.201 = 7\n");
    assert_contains(out, "camera.beta = 1024\n");
    assert_contains(out, "hero.pos = (depends on the game)\n");
}

TEST(files_as_people_type_them_give_the_same_result) {
    const char *clean = state_at("[image card]\npath=art/card.png\n[timeline]\n"
                                 "0.5 = card move to=420,60 for=1.5 ease=0.42,0,0.58,1\n",
                                 "1");
    assert_string_equal(
        state_at("\xEF\xBB\xBF[Timeline]\r\n\t0,5=CARD  Move TO = 420 , 60 For= 1,5s "
                 "Ease=0.42, 0, 0.58, 1\r\n\r\n  [ IMAGE  card ]\r\n    Path = \"art\\card.png\"",
                 "1"),
        clean);
}

#define NBSP "\xC2\xA0"

TEST(what_word_processors_put_in_gives_the_same_result) {
    static const char *const FORMS[][2] = {
        {"0 = t modify text=“Hello there” pos=1,2", "0 = t modify text=\"Hello there\" pos=1,2"},
        {"0 = t modify text=„Ja ; nein“ ; why", "0 = t modify text=\"Ja ; nein\""},
        {"0 = t modify text=“Say “”yes”””", "0 = t modify text=\"Say \"\"yes\"\"\""},
        {"0 = t modify text=“Hello there\"", "0 = t modify text=\"Hello there\""},
        {"0 = t modify text=Oui" NBSP "!" NBSP "pos=1,2", "0 = t modify text=\"Oui" NBSP "!\" pos=1,2"},
        {"0 = \"t modify text=\"\"a b\"\"\"", "0 = t modify text=\"a b\""},
        {"0 = c modify path=“art/card.png”", "0 = c modify path=art/card.png"},
        {"0 = camera modify beta=22,5deg alpha=22,5° gamma=90º",
         "0 = camera modify beta=256 alpha=256 gamma=1024"},
        {"0 = t move to=–10,−20 for=1", "0 = t move to=-10,-20 for=1"},
        {"0" NBSP "=" NBSP "t" NBSP "move to=1," NBSP "2" NBSP "for" NBSP "=1" NBSP,
         "0 = t move to=1,2 for=1"},
        {"0 = t disable # note\n0 = c move to=1,2 // note\n0 = game wait" NBSP "; note",
         "0 = t disable\n0 = c move to=1,2"},
        {"[text u]\npos =" NBSP "1, 2 # note\nlayer = “3”" NBSP "; note\ncolour = #FFD080 # gold",
         "[text u]\npos=1,2\nlayer=3"},
        {"[image" NBSP "d]\npath =" NBSP "card.png # note", "[image d]\npath=card.png"},
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        const char *states[2];
        for (int j = 0; j < 2; j++)
            states[j] = state_at(Scratch_Keep(Memory_Format(
                                     "[text t]\n[image c]\npath=card.png\n[timeline]\n%s\n", FORMS[i][j])),
                                 "1");
        assert_string_equal(states[0], states[1]);
    }
}

TEST(a_text_keeps_what_looks_like_a_comment_or_a_quote) {
    assert_contains(state_at("[text t]\ntext = “Room # 5”" NBSP "; here\n[timeline]\n", "0"),
                    "t.text = “Room # 5”" NBSP "; here\n");
    assert_contains(check("[text t]\ntext = Hello # note\n[timeline]\n").err,
                    "a.ini:2: warning: what follows ' #' is shown");
    assert_contains(refusal("[text t]\n[timeline]\n0 = t modify text=Room #5\n"), "'#5' is left over");
    assert_contains(refusal("[text t]\nlayer = 1;note\n[timeline]\n"), "a comment needs a space before it");
}

TEST(every_fault_is_reported_in_one_run) {
    static const char *const LINES[][2] = {
        {"[imgae x]", "unknown section 'imgae x'; did you mean 'image'?"},
        {"[image card]", NULL},
        {"path = card.png", NULL},
        {"rect = 50, 0, 90, 90", "rect 50, 0, 90, 90 is outside 'card.png', which is 90 x 90"},
        {"layre = 2", "image has no key 'layre'; did you mean 'layer'?"},
        {"path = card.png", "path is given twice"},
        {"[text Card]", "'Card' is already declared on line 2"},
        {"[actor nobody]", "[actor nobody] needs a slot or an entity"},
        {"[text line]", NULL},
        {"text = 5 €", "the game's font has no '€' (U+20AC)"},
        {"[trigger]", "action needs a near, a box or a zone"},
        {"action = yes", NULL},
        {"var = 256", "var takes a whole number from 0 to 255, not '256'"},
        {"value = 1", NULL},
        {"[timeline]", NULL},
        {"0 = crad enable", "no element is named 'crad'; did you mean 'card'?"},
        {"0 = card mvoe to=1,1", "image card has no verb 'mvoe'; did you mean 'move'?"},
        {"0 = card play", "image card has no verb 'play'; it takes enable, disable, move, modify"},
        {"0 = card move to=1,1 for=2", NULL},
        {"1 = card move to=2,2 for=2", "two moves fight over 'card': the one on line 19 runs until 2.000"},
        {"0:05 = card enable", "an act starts with seconds"},
        {"1 = card modify path=Crad.png",
         "cannot use 'Crad.png': No such file or directory; did you mean 'card.png'?"},
        {"1 = line modify text=Hello there you", "'there' is left over; put a value with spaces in"},
        {"1 = line modify text=\"Hello", "the quote after text= is never closed"},
        {"1 = camera move to=1,2 for=1", "to takes x, y, z"},
        {"1 = camera move for=1", "move needs to="},
        {"1 = camera follow actor=card", "'card' is not an actor"},
        {"2 = camera move beta=1 for=1 through=yes", "with through=yes"},
        {"1 = game set var=12 value=1", "warning: the game may use variable 12"},
        {"1 = screen change_scene effect=stra",
         "effect takes fade, circle or star, not 'stra'; did you mean 'star'?"},
        {"5 = screen change_scene for=0", NULL},
        {"6 = card enable", "warning: this never runs"},
    };
    char text[2048] = "";
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s\n", LINES[i][0]);
    const char *err = refusal(text);
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        const char *place =
            Scratch_Keep(Memory_Format("a.ini:%zu: %s", i + 1, LINES[i][1] ? LINES[i][1] : ""));
        if (LINES[i][1])
            assert_contains(err, place);
        else
            assert_lacks(err, place);
    }
}

static const char *refusal_of(const char *kind, const char *path) {
    return refusal(Scratch_Keep(Memory_Format("[%s x]\npath = %s\n[timeline]\n", kind, path)));
}

TEST(paths_stay_in_the_mod) {
    copy_sample("card.png", "outside.png", SIZE_MAX);
    assert_int_equal(symlink("../outside.png", Scratch_Path("mod/link.png")), 0);
    assert_int_equal(symlink("..", Scratch_Path("mod/up")), 0);
    assert_int_equal(mkfifo(Scratch_Path("mod/pipe.png"), 0600), 0);
    assert_contains(refusal_of("image", "../outside.png"), "outside the mod's folder");
    assert_contains(refusal_of("image", "art\\..\\..\\outside.png"), "outside the mod's folder");
    assert_contains(refusal_of("image", Scratch_Path("outside.png")), "must be relative");
    assert_contains(refusal_of("image", "C:\\outside.png"), "must be relative");
    assert_contains(refusal_of("image", "link.png"), "it is a link");
    assert_contains(refusal_of("image", "up/outside.png"), "it is a link");
    assert_contains(refusal_of("image", "pipe.png"), "not a regular file");
    assert_status(check("[image x]\npath = ./art/../card.png\n[timeline]\n"), 0);
}

TEST(a_path_is_found_in_any_letter_case) {
    copy_sample("card.png", "mod/e\xCC\x81te\xCC\x81 #1.png", SIZE_MAX);
    copy_sample("card.png", "mod/Дом.png", SIZE_MAX);
    copy_sample("card.png", "mod/twin.png", SIZE_MAX);
    Scratch_Write("mod/TWIN.png", "not a picture");
    assert_int_equal(symlink("card.png", Scratch_Path("mod/alias.png")), 0);
    assert_status(check("[image a]\npath = Art\\Card.PNG\n[image b]\npath = Été #1.png\n[image c]\n"
                        "path = дОМ.png\n[image d]\npath = twin.png\n[timeline]\n"),
                  0);
    assert_contains(refusal_of("image", "TWIN.png"), "not a PNG");
    assert_contains(refusal_of("image", "Twin.png"), "differ from it only in letter case");
    assert_contains(refusal_of("image", "ALIAS.png"), "it is a link");
}

/* Spoils the decoder's tables in the second page, and gives that page the sum that it then needs. */
static void write_ogg_with_bad_tables(const char *path) {
    enum {
        SECOND_PAGE = 58,
        SUM = 22,
        SEGMENTS = 26
    };
    size_t size;
    const char *bytes = Scratch_ReadBytes(SAMPLE "/theme.ogg", &size);
    uint8_t *copy = memcpy(Memory_Resize(NULL, size, 1), bytes, size), *page = copy + SECOND_PAGE;
    size_t length = SEGMENTS + 1u + page[SEGMENTS];
    for (int i = 1; i <= page[SEGMENTS]; i++)
        length += page[SEGMENTS + i];
    memset(page + 400, 0xFF, 200);
    memset(page + SUM, 0, 4);
    uint32_t sum = 0;
    for (size_t bit = 0; bit < 8 * length; bit++)
        sum = sum << 1 ^ ((sum >> 31 ^ (uint32_t)page[bit / 8] >> (7 - bit % 8)) & 1 ? 0x04C11DB7 : 0);
    for (int i = 0; i < 4; i++)
        page[SUM + i] = (uint8_t)(sum >> 8 * i);
    Scratch_WriteBytes(path, copy, size);
    free(copy);
}

TEST(what_the_game_cannot_decode_is_refused) {
    /* One pixel. Every chunk's sum is right, but the pixels' stream is not. */
    static const char PNG[] = "\211PNG\015\012\032\012\000\000\000\015IHDR\000\000\000\001\000\000\000\001"
                              "\010\002\000\000\000\220wS\336\000\000\000\004IDATx\234\377\377\016\207\074"
                              "\037\000\000\000\000IEND\256B\140\202";
    Scratch_WriteBytes("mod/bad.png", PNG, sizeof PNG - 1);
    assert_contains(refusal_of("image", "bad.png"), "bad.png: it cannot be decoded");
    write_ogg_with_bad_tables("mod/bad.ogg");
    assert_contains(refusal_of("music", "bad.ogg"), "its Vorbis headers are damaged");
}

TEST(unreadable_media_are_named) {
    copy_sample("card.png", "mod/cut.png", 300);
    copy_sample("theme.ogg", "mod/cut.ogg", 6000);
    copy_sample("knock.wav", "mod/cut.wav", 100);
    assert_contains(refusal_of("image", "cut.png"), "damaged or cut short");
    assert_contains(refusal_of("music", "cut.ogg"), "damaged or cut short");
    assert_contains(refusal_of("sound", "cut.wav"), "damaged or cut short");
    assert_contains(refusal_of("sound", "card.png"), "neither a WAV nor");
}

TEST(chains_are_followed) {
    Scratch_Write("mod/art/b.ini", "[timeline]\n0 = screen change_scene for=0 path=../a.ini\n");
    assert_contains(refusal("[timeline]\n0 = screen change_scene for=0 path=art/b.ini\n"),
                    "b.ini:2: the chain loops back to 'a.ini' without time passing");
    assert_status(check("[timeline]\n1 = screen change_scene for=0 path=art/b.ini\n"), 0);
}

static RunResult check_chain(const char *first, const char *second) {
    Scratch_Write("mod/b.ini", Scratch_Keep(Memory_Format("[actor x]\nslot = 3\n%s[timeline]\n", second)));
    return check(Scratch_Keep(Memory_Format(
        "[actor x]\nslot = 3\n[timeline]\n1 = x modify kill\n2 = screen change_scene path=b.ini\n%s",
        first)));
}

TEST(a_chain_cannot_declare_an_actor_that_it_has_killed) {
    const RunResult result = check_chain("", "");
    assert_status(result, 1);
    assert_contains(result.err, "b.ini:1: slot 3 is dead by now: line 4 of a.ini kills it");
    assert_status(check_chain("[map m]\ncube = 1\n", "[map m]\ncube = 1\n"), 1);
    assert_status(check_chain("[trigger]\ncube = 1\n", "[map m]\ncube = 1\n"), 1);
    assert_status(check_chain("", "[map m]\ncube = 1\npreload = yes\n"), 1);

    assert_status(check_chain("1.5 = x modify spawn\n", ""), 0);
    assert_status(check_chain("[map m]\ncube = 1\n", "[map m]\ncube = 2\n"), 0);
    assert_status(check_chain("", "[map m]\ncube = 2\n"), 0); /* only the game knows where it starts */
    assert_status(
        check("[actor x]\nslot = 3\n[timeline]\n1 = x modify kill\n2 = screen change_scene path=a.ini\n"), 0);
}

TEST(a_folder_is_read_as_the_game_reads_it) {
    Scratch_Write("cine/m/m/a.ini", "[timeline]\n");
    Scratch_Write("cine/m/m/desktop.ini", "[.ShellClassInfo]\r\nIconResource=x.ico,0\r\n");
    Scratch_Write("cine/m/m/rules.ini", "[cube 0]\nin = \"5\" # quick\n");
    RunResult result = RUN_CINE("check", Scratch_Path("cine/"));
    assert_status(result, 0);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "cine/m/m/a.ini: fine");
    assert_contains(result.out, "cine/m/m/rules.ini: fine, 1 rule");

    assert_int_equal(symlink("m/m/a.ini", Scratch_Path("cine/linked.ini")), 0);
    result = RUN_CINE("check", Scratch_Path("cine"));
    assert_status(result, 1);
    assert_contains(result.err, "linked.ini: not read: it is a link");
}

TEST(the_parts_of_a_mod_are_checked_as_its_parts) {
    copy_sample("card.png", "one/card.png", SIZE_MAX);
    Scratch_Write("one/a.ini", "[timeline]\n1 = screen change_scene path=parts/b.ini\n");
    Scratch_Write("one/parts/b.ini", "[image c]\npath = ../card.png\n[timeline]\n");
    Scratch_Write("one/parts/c.ini", "[trigger]\ncube = 1\n[timeline]\n");
    const RunResult result = RUN_CINE("check", Scratch_Path("one"));
    assert_status(result, 0);
    assert_contains(result.err, "is one mod, this trigger never fires");
}

TEST(a_shared_done_var_is_a_warning) {
    Scratch_Write("two/a.ini", "[trigger]\ndone_var=200\n[timeline]\n");
    Scratch_Write("two/other/b.ini", "[trigger]\ndone_var=200\n[timeline]\n");
    Scratch_Write("two/rules.ini", "[cube 0]\nease = out\n");
    const RunResult result = RUN_CINE("check", Scratch_Path("two"));
    assert_status(result, 0);
    assert_contains(result.err, "b.ini:1: warning: done_var 200 is also that of");
    assert_contains(result.out, "rules.ini: fine, 1 rule");
}

static const char *refusal_of_many(const char *start, const char *before, const char *after, int count) {
    FILE *file = fopen(Scratch_Path("mod/many.ini"), "w");
    assert_non_null(file);
    fputs(start, file);
    for (int i = 0; i < count; i++)
        fprintf(file, "%s%d%s\n", before, i, after);
    fclose(file);
    const RunResult result = RUN_CINE("check", Scratch_Path("mod/many.ini"));
    assert_status(result, 1);
    return result.err;
}

TEST(limits_are_held) {
    assert_contains(refusal_of_many("[timeline]\n", "0.", "=game wait", TIMELINE_MAX_ACTS + 1),
                    "limit of 200000 acts");
    assert_contains(refusal_of_many("", "[text t", "]", 300), "limit of 256 elements");
    assert_contains(refusal_of_many("[timeline]\n", "0=nobody", " play", 5000), "the rest are not shown");
    assert_int_equal(truncate(Scratch_Path("mod/many.ini"), TIMELINE_MAX_BYTES + 1), 0);
    assert_contains(RUN_CINE("check", Scratch_Path("mod/many.ini")).err, "larger than the limit");
}

TEST(wrong_usage_is_status_2) {
    assert_status(RUN_CINE("check"), 2);
    assert_status(RUN_CINE("check", "a.ini", "--at"), 2);
    assert_status(RUN_CINE("check", "a.ini", "--at", "soon"), 2);
    assert_status(RUN_CINE("check", "a.ini", "--when=1"), 2);
}

static int make_mod(void **state) {
    (void)state;
    copy_sample("card.png", "mod/card.png", SIZE_MAX);
    copy_sample("card.png", "mod/art/card.png", SIZE_MAX);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_mod_is_clean),
        cmocka_unit_test(an_instant_is_printed),
        cmocka_unit_test(files_as_people_type_them_give_the_same_result),
        cmocka_unit_test(what_word_processors_put_in_gives_the_same_result),
        cmocka_unit_test(a_text_keeps_what_looks_like_a_comment_or_a_quote),
        cmocka_unit_test(every_fault_is_reported_in_one_run),
        cmocka_unit_test(paths_stay_in_the_mod),
        cmocka_unit_test(a_path_is_found_in_any_letter_case),
        cmocka_unit_test(what_the_game_cannot_decode_is_refused),
        cmocka_unit_test(unreadable_media_are_named),
        cmocka_unit_test(chains_are_followed),
        cmocka_unit_test(a_chain_cannot_declare_an_actor_that_it_has_killed),
        cmocka_unit_test(a_folder_is_read_as_the_game_reads_it),
        cmocka_unit_test(the_parts_of_a_mod_are_checked_as_its_parts),
        cmocka_unit_test(a_shared_done_var_is_a_warning),
        cmocka_unit_test(limits_are_held),
        cmocka_unit_test(wrong_usage_is_status_2),
    };
    return cmocka_run_group_tests(tests, make_mod, NULL);
}
