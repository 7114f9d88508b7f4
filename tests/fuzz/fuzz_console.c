#include "CINE/commands.h"
#include "CINE/director.h"
#include "fuzz/fuzz.h"
#include "support/fake_host.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINES = 24
};

static void check_views(void) {
    for (int i = 0; i < g_fake.views->count; i++) {
        const CineRect rect = g_fake.views->view[i].region.rect;
        if (rect.x < 0 || rect.y < 0 || rect.x + rect.w > g_fake.state.screen_w ||
            rect.y + rect.h > g_fake.state.screen_h)
            abort();
    }
}

/* Whatever a variable took, the cfg must be able to give back. */
static void check_variables(void) {
    const Setting *var;
    for (int i = 0; (var = Director_Setting(i)) != NULL; i++) {
        char text[SETTING_TEXT_SIZE];
        Setting_Format(var, text);
        if (!Setting_Set(var, text))
            abort();
    }
}

/* Runs each line and then a tick with a handoff. The mod folder is put back first, so that no file is
 * read. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1), *line = text;
    memcpy(text, data, size);
    FakeHost_Start(NULL);
    for (int count = 0; *line && count < MAX_LINES; count++) {
        const size_t length = strcspn(line, "\n");
        char *next = line + length + (line[length] != '\0');
        line[length] = '\0';
        FakeHost_Run(line);
        check_variables();
        Commands_Run("cine_dir no-such-mod");
        g_fake.state.camera.at.x += count % 2 ? 3000 : -3000;
        FakeHost_Ticks(1);
        check_views();
        line = next;
    }
    free(text);
    return 0;
}
