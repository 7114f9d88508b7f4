#include "CINE/blend.h"
#include "CINE/rules.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>

/* Whatever is accepted must give a style that a blend can run. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static BlendRules rules;
    Faults faults = {NULL, NULL, "rules.ini", 0, 0};
    if (!BlendRules_Parse(&rules, (const char *)data, size, &faults))
        return 0;
    for (int i = 0; i < rules.count; i++) {
        BlendStyle style = {30, {EASE_SMOOTH, 0, 0, 0, 0}};
        char text[EASE_TEXT_SIZE];
        BlendRules_Apply(&rules, rules.rule[i].cube, rules.rule[i].zone, (RuleWay)(i % 2), &style);
        Ease_Format(style.ease, text);
        if (style.frames < 0 || style.frames > BLEND_MAX_FRAMES || !Ease_Parse(text, &style.ease) ||
            abs(Ease_At(style.ease, 30000)) > 4 * 65536)
            abort();
    }
    return 0;
}
