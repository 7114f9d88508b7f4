/* What a faulty timeline's trigger holds. */
#include "CINE/timeline.h"
#include "support/test.h"

#include <string.h>

static TimelineTrigger trigger_of(const char *text) {
    Faults faults = {NULL, NULL, "f", 0, 0};
    Timeline timeline;
    Timeline_Parse(&timeline, text, strlen(text), &faults);
    const TimelineTrigger trigger = timeline.trigger;
    Timeline_Free(&timeline);
    return trigger;
}

#define CONDITIONS "[trigger]\nvar = 200\nvalue = 1\n"

TEST(a_fault_that_may_hide_a_condition_is_noted) {
    static const char *const TEXTS[] = {
        CONDITIONS "zone = x\n[timeline]\n",
        CONDITIONS "zone 3\n[timeline]\n",
        CONDITIONS "zoen = 3\n[timeline]\n",
        CONDITIONS "[timelien]\n",
        CONDITIONS "[timeline\n",
        CONDITIONS "[timeline]\n[trigger]\nzone = 3\n",
        CONDITIONS "[timeline]\nzone = 3\n",
        CONDITIONS "[cutscene]\nzone = 3\n[timeline]\n",
        CONDITIONS "[timeline]\n[when]\nzone = 3\n",
        "zone = 3\n" CONDITIONS "[timeline]\n",
        "[timeline]\n[triger]\n",
        "[timeline]\n[trigger\n",
        "[trigger]\nvar = 200\n[timeline]\n",
        "\xFF\xFE[",
    };
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        if (!trigger_of(TEXTS[i]).half_read)
            fail_msg("trusted: %s", TEXTS[i]);
}

TEST(a_fault_elsewhere_leaves_the_trigger_trusted) {
    static const char *const TEXTS[] = {
        CONDITIONS "[timeline]\n",
        CONDITIONS "[timeline]\n0 = nobody move\n0 camera release\n",
        CONDITIONS "[cutscene]\nbarz = yes\n[imgae x]\npath = x.png\n[timeline]\n",
        CONDITIONS "[map m]\ncube = 999\n[timeline]\n",
        CONDITIONS,
    };
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        const TimelineTrigger trigger = trigger_of(TEXTS[i]);
        if (trigger.half_read || !trigger.has_value || trigger.var != 200 || trigger.value != 1)
            fail_msg("doubted: %s", TEXTS[i]);
    }
}

TEST(a_member_with_a_fault_is_not_given) {
    const TimelineTrigger trigger = trigger_of(
        "[trigger]\nvar = 200\nvalue = one\ndone_var = 201\ndone_var = 202\ncube = 3\n[timeline]\n");
    assert_false(trigger.has_value);
    assert_int_equal(trigger.done_var, TIMELINE_NONE);
    assert_int_equal(trigger.var, 200);
    assert_int_equal(trigger.cube, 3);
    assert_int_equal(trigger_of("[trigger]\nvar = 200\ncube_var = 1\nvalue = 1\n").var, TIMELINE_NONE);
}

TEST(an_unreadable_once_counts_as_yes) {
    assert_int_equal(trigger_of("[trigger]\nonce = jes\n").once, 1);
    assert_int_equal(trigger_of("[trigger]\nonce yes\n").once, 1);
    assert_int_equal(trigger_of("[trigger]\nonse = yes\n").once, 1);
    assert_int_equal(trigger_of("[trigger]\nonce = no\nzone = x\n").once, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_that_may_hide_a_condition_is_noted),
        cmocka_unit_test(a_fault_elsewhere_leaves_the_trigger_trusted),
        cmocka_unit_test(a_member_with_a_fault_is_not_given),
        cmocka_unit_test(an_unreadable_once_counts_as_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
