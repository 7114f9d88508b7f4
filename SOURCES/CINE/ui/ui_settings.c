#include "CINE/ui/ui_settings.h"

#include "CINE/scan.h"

#include <stdio.h>

UiSettings g_ui_settings;

static bool read_prompts(const Setting *setting, const char *text) {
    int32_t shown = PROMPTS_IF_ATTENDED;
    if (!Scan_Is(text, "auto") && !Scan_Switch(text, &shown))
        return false;
    *(PromptsShown *)setting->value = (PromptsShown)shown;
    return true;
}

static void write_prompts(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    static const char *const NAMES[] = {"0", "1", "auto"};
    (void)snprintf(text, SETTING_TEXT_SIZE, "%s", NAMES[*(const PromptsShown *)setting->value]);
}

static const SettingWords PROMPTS = {read_prompts, write_prompts};

static const Setting SETTINGS[] = {
    {"cine_badges", "CineBadges", "Show each player's number and life, and arrows to the others", "1",
     SETTING_SWITCH, .value = &g_ui_settings.badges},
    {"cine_prompts", NULL, "Show questions, hints and badges; auto is only when someone is playing", "auto",
     SETTING_WORDS, &g_ui_settings.prompts, .words = &PROMPTS, .choices = "auto, 0 or 1"},
    {NULL, "CineAskedCamera", "The cameras have been offered", "0", SETTING_SWITCH,
     .value = &g_ui_settings.has_asked_camera},
    {NULL, "CineAskedCoop", "Co-op has been offered", "0", SETTING_SWITCH,
     .value = &g_ui_settings.has_asked_coop},
};

const SettingTable UI_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};
