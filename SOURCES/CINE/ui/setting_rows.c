#include "CINE/ui/setting_rows.h"

#include "CINE/camera/camera.h"
#include "CINE/players/players.h"
#include "CINE/split/split.h"
#include "CINE/ui/ui_settings.h"

#include <string.h>

typedef struct { /* a list ends at one with no value */
    const char *value;
    Word word;
    const char *text; /* where no word is needed; with neither, the value is shown */
} Choice;

static const Choice SWITCH[] = {{"0", WORD_OFF, NULL}, {"1", WORD_ON, NULL}, {0}};
static const Choice LENGTHS[] = {{"auto", WORD_AUTOMATIC, NULL},
                                 {"15", .text = "240 ms"},
                                 {"30", .text = "480 ms"},
                                 {"45", .text = "720 ms"},
                                 {"60", .text = "960 ms"},
                                 {"90", .text = "1440 ms"},
                                 {0}};
static const Choice CURVES[] = {{"smooth", WORD_SMOOTH, NULL},
                                {"linear", WORD_EVEN, NULL},
                                {"in", WORD_SPEEDS_UP, NULL},
                                {"out", WORD_SLOWS_DOWN, NULL},
                                {0}};
static const Choice LAYOUTS[] = {{"auto", WORD_AUTOMATIC, NULL},
                                 {"voronoi", WORD_TURNING_LINE, NULL},
                                 {"grid 2 1", WORD_SIDE_BY_SIDE, NULL},
                                 {"grid 1 2", WORD_STACKED, NULL},
                                 {"grid 2 2", WORD_QUARTERS, NULL},
                                 {"off", WORD_ONE_PICTURE, NULL},
                                 {0}};
static const Choice MARGINS[] = {
    {.value = "0"},
    {.value = "2"},
    {.value = "4"},
    {.value = "10"},
    {.value = "20"},
    {0},
};

typedef struct {
    const char *cfg_key;
    Word label, help;
    const Choice *choices;
} Shown;

static const Shown SHOWN[] = {
    {"FollowCamBlend", WORD_BLEND, WORD_NONE, SWITCH},
    {"FollowCamBlendDur", WORD_BLEND_LENGTH, WORD_NONE, LENGTHS},
    {"FollowCamBlendEase", WORD_BLEND_CURVE, WORD_NONE, CURVES},
    {"FollowCamBlendClassic", WORD_BLEND_CLASSIC, WORD_NONE, SWITCH},
    {"FollowCamBlendInterior", WORD_BLEND_INDOORS, WORD_NONE, SWITCH},
    {"FollowCamFree", WORD_KEEP_ANGLE, WORD_KEEP_ANGLE_HELP, SWITCH},
    {"FollowCamAvoid", WORD_AVOID, WORD_NONE, SWITCH},
    {"FollowCamLevel", WORD_LEVEL, WORD_NONE, SWITCH},
    {"CineShortcuts", WORD_SHORTCUTS, WORD_SHORTCUTS_HELP, SWITCH},
    {"Coop", WORD_COOP, WORD_COOP_HELP, SWITCH},
    {"SplitLayout", WORD_LAYOUT, WORD_NONE, LAYOUTS},
    {"SplitMargin", WORD_MARGIN, WORD_NONE, MARGINS},
    {"CineBadges", WORD_BADGES, WORD_NONE, SWITCH},
};

static const SettingTable *const TABLES[] = {&CAMERA_SETTINGS, &COOP_SETTINGS, &SPLIT_SETTINGS, &UI_SETTINGS,
                                             NULL};

static bool has_key(const Setting *setting, const char *cfg_key) {
    return setting->cfg_key && strcmp(setting->cfg_key, cfg_key) == 0;
}

static const Setting *find(const char *cfg_key) {
    for (size_t table = 0; TABLES[table]; table++)
        for (size_t row = 0; row < TABLES[table]->count; row++)
            if (has_key(&TABLES[table]->rows[row], cfg_key))
                return &TABLES[table]->rows[row];
    return NULL;
}

bool SettingRows_Set(const char *cfg_key, const char *value) {
    const Setting *setting = find(cfg_key);
    return setting && Setting_Set(setting, value);
}

bool SettingRows_Is(const char *cfg_key, const char *value) {
    char text[SETTING_TEXT_SIZE] = "";
    if (find(cfg_key))
        Setting_Format(find(cfg_key), text);
    return strcmp(text, value) == 0;
}

/* The list's end, for a value that was typed in the console. */
static const Choice *present_choice(const Shown *shown) {
    const Choice *choice = shown->choices;
    while (choice->value && !SettingRows_Is(shown->cfg_key, choice->value))
        choice++;
    return choice;
}

static void step(int32_t index, int32_t by) {
    const Shown *shown = &SHOWN[index];
    int32_t count = 0, at = (int32_t)(present_choice(shown) - shown->choices);
    while (shown->choices[count].value)
        count++;
    do
        at = (at + count + 1 + by) % (count + 1);
    while (at == count || !SettingRows_Set(shown->cfg_key, shown->choices[at].value));
    const Setting *setting = find(shown->cfg_key);
    if (setting && setting->on_typed)
        setting->on_typed(setting);
}

static Phrase value_of(const Setting *setting, const Choice *choice) {
    char text[SETTING_TEXT_SIZE];
    Setting_Format(setting, text);
    return choice->word != WORD_NONE ? Words_Phrase(choice->word)
                                     : Phrase_Of(choice->text ? choice->text : text);
}

void SettingRows_Add(Page *page, const SettingTable *table) {
    for (const Setting *setting = table->rows; setting < table->rows + table->count; setting++)
        for (const Shown *shown = SHOWN; shown < SHOWN + sizeof SHOWN / sizeof *SHOWN; shown++)
            if (has_key(setting, shown->cfg_key))
                Page_Add(page, (PageRow){Words_Phrase(shown->label), value_of(setting, present_choice(shown)),
                                         .help = Words_Get(shown->help), .about = (int32_t)(shown - SHOWN),
                                         .step = step});
}
