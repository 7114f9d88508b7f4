/* What is said on the screen, and which questions have been put. */
#ifndef CINE_UI_SETTINGS_H
#define CINE_UI_SETTINGS_H
#include "CINE/core/core.h"

typedef enum {
    PROMPTS_NEVER,
    PROMPTS_ALWAYS,
    PROMPTS_IF_ATTENDED
} PromptsShown;

typedef struct {
    PromptsShown prompts;
    bool badges;
    bool has_asked_camera, has_asked_coop;
} UiSettings;

extern UiSettings g_ui_settings;
extern const SettingTable UI_SETTINGS;

#endif
