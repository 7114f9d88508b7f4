/* `check` must get through the story of any mod that loads. The input is its files, with a line of %% between
 * them. */
#include "check/plot_texts.h"
#include "check/plot_variables.h"
#include "check/plot_ways.h"
#include "fuzz/fuzz.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SCENE = 2,
    FILES = 5
};

static const char *s_paths[FILES];

static void ignore(void *user, const char *message) {
    (void)user;
    if (strchr(message, '\n'))
        abort();
}

static void write_files(const uint8_t *data, size_t size) {
    static const char *const NAMES[FILES] = {"mod.ini", "lang/fr.ini", "a.ini", "b.ini", "c.ini"};
    for (size_t i = 0, start = 0; i < FILES; i++) {
        size_t end = start;
        while (end < size && (size - end < 3 || memcmp(data + end, "%%\n", 3) != 0))
            end++;
        s_paths[i] = s_paths[i] ? s_paths[i] : Scratch_Write(NAMES[i], "");
        remove(s_paths[i]); /* writing over a file waits for the disk */
        FILE *file = fopen(s_paths[i], "wb");
        if (!file || fwrite(data + start, 1, end - start, file) != end - start || fclose(file) != 0)
            abort();
        start = end < size ? end + 3 : size;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Languages languages;
    ModInfo mod;
    Faults faults = {ignore, NULL, "fuzz", 0, 0};
    Plot plot = {.mod = &mod, .is_asked_for = true, .faults = &faults};
    write_files(data, size);
    bool is_whole = ModInfo_ReadBeside(&mod, s_paths[0], &faults);
    Languages_Read(&languages, s_paths[0], &faults);
    for (int i = FIRST_SCENE; i < FILES && is_whole; i++)
        is_whole = Plot_Add(&plot, s_paths[i], languages.plain);
    if (is_whole) {
        Plot_Finish(&plot);
        PlotVariables_CheckUse(&plot, s_paths[0]);
        PlotVariables_CheckConditions(&plot);
        PlotWays_Check(&plot);
        PlotTexts_Check(&plot, &languages);
    }
    Plot_Free(&plot);
    Languages_Free(&languages);
    ModInfo_Free(&mod);
    return 0;
}
