/* The manual against the code's tables, and its examples against the program. */
#include "CINE/timeline_format.h"
#include "capture/route.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/manual.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tutorial.h"

#include <stdio.h>
#include <string.h>

static void assert_row(const char *first_cell, const TimelineKey *keys) {
    const char *row = Scratch_Keep(Memory_Format("| `%s` |", first_cell));
    for (; keys->name; keys++)
        row = Scratch_Keep(Memory_Format("%s `%s`", row, keys->name));
    assert_contains(Manual_Page("timelines"), Scratch_Keep(Memory_Format("%s |", row)));
}

TEST(the_timeline_reference_has_exactly_the_keys_of_every_section_and_act) {
    assert_row("[cutscene]", TIMELINE_CUTSCENE_KEYS);
    assert_row("[trigger]", TIMELINE_TRIGGER_KEYS);
    for (int kind = 0; kind < ELEMENT_KINDS; kind++)
        if (TIMELINE_ELEMENT_KEYS[kind])
            assert_row(Scratch_Keep(Memory_Format("[%s NAME]", Timeline_KindName((ElementKind)kind))),
                       TIMELINE_ELEMENT_KEYS[kind]);
    for (const TimelineForm *form = TIMELINE_FORMS; form->keys; form++)
        assert_row(Scratch_Keep(
                       Memory_Format("%s %s", Timeline_KindName(form->kind), Timeline_VerbName(form->verb))),
                   form->keys);
}

TEST(the_page_on_captures_has_every_key_of_a_route) {
    for (const char *const *key = ROUTE_KEYS; *key; key++)
        assert_contains(Manual_Page("captures"), Scratch_Keep(Memory_Format("| `%s` |", *key)));
}

static void assert_clean(const char *name, const char *text) {
    const RunResult result = RUN_CINE("check", Scratch_Write(name, text));
    assert_status(result, 0);
    assert_string_equal(result.err, "");
}

TEST(the_examples_are_clean) {
    assert_clean("hello.ini", Manual_Examples("timelines", 1));
    assert_clean("rules.ini", Manual_Examples("camera", 1));
    Route route;
    assert_true(Route_Read(&route, Scratch_Write("route.ini", Manual_Examples("captures", 1)),
                           &(Faults){.report = Faults_Print, .user = stderr}));
    Route_Free(&route);
}

TEST(so_is_the_tutorials_mod_on_the_island) {
    const char *island = Scratch_Path("island");
    assert_status(RUN_CINE("island", island), 0);
    const RunResult result = RUN_CINE(
        "check", Scratch_Keep(Files_Join(Tutorial_Mods(TUTORIAL_FILES), "ferry")), "--game-dir", island);
    assert_status(result, 0);
    assert_string_equal(result.err, "");
}

static void assert_links_lead_somewhere(const char *folder, const char *name) {
    const char *at = Scratch_Read(Scratch_Keep(Files_Join(folder, name)));
    while ((at = strstr(at, "](")) != NULL) {
        at += 2;
        const char *target = Scratch_Keep(Memory_Format("%s/%.*s", folder, (int)strcspn(at, "#)"), at));
        if (*at != '#' && strncmp(at, "https:", 6) != 0 && !Files_IsFile(target))
            fail_msg("%s links to %s", name, target);
    }
}

TEST(every_link_leads_somewhere_and_the_readme_lists_every_page) {
    FileList pages = {NULL, 0};
    assert_true(Files_List(CINE_SOURCE_DIR "/docs", &pages));
    assert_links_lead_somewhere(CINE_SOURCE_DIR, "README.md");
    for (size_t i = 0; i < pages.count; i++) {
        if (!strstr(pages.names[i], ".md"))
            continue;
        assert_links_lead_somewhere(CINE_SOURCE_DIR "/docs", pages.names[i]);
        assert_contains(Scratch_Read(CINE_SOURCE_DIR "/README.md"),
                        Scratch_Keep(Memory_Format("(docs/%s)", pages.names[i])));
    }
    Files_FreeList(&pages);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timeline_reference_has_exactly_the_keys_of_every_section_and_act),
        cmocka_unit_test(the_page_on_captures_has_every_key_of_a_route),
        cmocka_unit_test(the_examples_are_clean),
        cmocka_unit_test(so_is_the_tutorials_mod_on_the_island),
        cmocka_unit_test(every_link_leads_somewhere_and_the_readme_lists_every_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
