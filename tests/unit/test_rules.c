#include "CINE/rules.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static BlendRules s_rules;
static char s_faults[4096];

static void collect(void *user, const char *message) {
    (void)user;
    snprintf(s_faults + strlen(s_faults), sizeof s_faults - strlen(s_faults), "%s\n", message);
}

static int parse(const char *text) {
    Faults faults = {collect, NULL, "rules.ini", 0, 0};
    s_faults[0] = '\0';
    return BlendRules_Parse(&s_rules, text, strlen(text), &faults);
}

static void assert_style(int32_t cube, int32_t zone, RuleWay way, int32_t frames, EaseKind ease) {
    BlendStyle style = {30, {EASE_SMOOTH, 0, 0, 0, 0}};
    BlendRules_Apply(&s_rules, cube, zone, way, &style);
    assert_int_equal(style.frames, frames);
    assert_int_equal(style.ease.kind, ease);
}

TEST(a_zone_overrides_its_cube_key_by_key_however_the_file_is_typed) {
    static const char *const TEXTS[] = {
        "[cube 0]\nease = out\n\n; a jump\n[cube 0 zone 2]\nin = cut\nout = 45\n",
        "\xEF\xBB\xBF  [ Cube 0  ZONE 2 ]\r\n\tOUT=45 ; slowly\r\n\tIn = Cut\r\n\r\n[CUBE 0]\r\n  Ease = "
        "OUT"};
    for (int i = 0; i < 2; i++) {
        assert_true(parse(TEXTS[i]));
        assert_style(0, 2, RULE_IN, 0, EASE_OUT);
        assert_style(0, 2, RULE_OUT, 45, EASE_OUT);
        assert_style(0, 1, RULE_OUT, 30, EASE_OUT);
        assert_style(1, 2, RULE_IN, 30, EASE_SMOOTH);
    }
}

TEST(the_ease_of_one_way_beats_the_common_one_in_any_order) {
    assert_true(
        parse("[cube 1]\nout_ease = in\nease = linear\n[cube 2]\nease = linear\nin_ease = 0,0,1,1\n"));
    assert_style(1, 0, RULE_IN, 30, EASE_LINEAR);
    assert_style(1, 0, RULE_OUT, 30, EASE_IN);
    assert_style(2, 0, RULE_IN, 30, EASE_BEZIER);
    assert_style(2, 0, RULE_OUT, 30, EASE_LINEAR);
}

TEST(every_fault_is_named_with_its_line) {
    assert_false(
        parse("[cube 0]\nesae = out\nin = 601\nout = 1.5\nout = 2\n[zone 1]\n[cube 256]\n[cube 0]\n"));
    assert_string_equal(
        s_faults, "rules.ini:2: unknown key 'esae'; did you mean 'ease'?\n"
                  "rules.ini:3: in = '601': expected cut, or whole frames from 0 to 600\n"
                  "rules.ini:4: out = '1.5': expected cut, or whole frames from 0 to 600\n"
                  "rules.ini:5: 'out' is given twice in this section\n"
                  "rules.ini:6: [zone 1] should be [cube N] or [cube N zone N], with N from 0 to 255\n"
                  "rules.ini:7: [cube 256] should be [cube N] or [cube N zone N], with N from 0 to 255\n"
                  "rules.ini:8: [cube 0] is already on line 1\n");
}

TEST(one_rule_past_the_limit_is_refused) {
    static char text[(RULES_MAX + 1) * 24];
    size_t length = 0;
    for (int i = 0; i < RULES_MAX; i++)
        length += (size_t)sprintf(text + length, "[cube %d zone %d]\n", i / 200, i % 200);
    assert_true(parse(text));
    sprintf(text + length, "[cube 99]\n");
    assert_false(parse(text));
    assert_string_equal(s_faults, "rules.ini:2049: more than 2048 rules\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_overrides_its_cube_key_by_key_however_the_file_is_typed),
        cmocka_unit_test(the_ease_of_one_way_beats_the_common_one_in_any_order),
        cmocka_unit_test(every_fault_is_named_with_its_line),
        cmocka_unit_test(one_rule_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
