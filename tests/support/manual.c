#include "support/manual.h"

#include "common/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

const char *Manual_Page(const char *name) {
    return Scratch_Read(Scratch_Keep(Memory_Format(CINE_SOURCE_DIR "/docs/%s.md", name)));
}

const char *Manual_Examples(const char *name, int count) {
    static const char OPENING[] = "```ini\n";
    const char *all = "", *at = Manual_Page(name);
    for (; count > 0 && (at = strstr(at, OPENING)) != NULL; count--) {
        at += strlen(OPENING);
        all = Scratch_Keep(Memory_Format("%s%.*s", all, (int)strcspn(at, "`"), at));
    }
    assert_int_equal(count, 0);
    return all;
}
