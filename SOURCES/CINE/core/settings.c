#include "CINE/core/settings.h"

#include "CINE/core/messages.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <string.h> /* not in blend */

static bool set_switch(bool *value, const char *text) {
    int32_t number;
    if (!Scan_Switch(text, &number))
        return false;
    *value = number != 0;
    return true;
}

/* not in blend { */
/* Windows puts quotes around a path that it copies. */
static bool set_path(char *value, const char *text) {
    size_t length = strlen(text);
    if (length >= 2 && text[0] == '"' && text[length - 1] == '"') {
        text++;
        length -= 2;
    }
    if (length == 0 || length >= SETTING_TEXT_SIZE)
        return false;
    snprintf(value, SETTING_TEXT_SIZE, "%.*s", (int)length, text);
    return true;
}
/* } not in blend */

bool Setting_Set(const Setting *setting, const char *text) {
    switch (setting->kind) {
    case SETTING_SWITCH:
        return set_switch(setting->value, text);
    case SETTING_NUMBER:
        return Scan_IntegerIn(text, setting->low, setting->high, setting->value);
    /* not in blend { */
    case SETTING_PATH:
        return set_path(setting->value, text);
    /* } not in blend */
    case SETTING_WORDS:
        return setting->words->read(setting, text);
    }
    return false;
}

void Setting_Format(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    switch (setting->kind) {
    case SETTING_SWITCH:
        snprintf(text, SETTING_TEXT_SIZE, "%s", *(const bool *)setting->value ? "1" : "0");
        break;
    case SETTING_NUMBER:
        snprintf(text, SETTING_TEXT_SIZE, "%d", (int)*(const int32_t *)setting->value);
        break;
    /* not in blend { */
    case SETTING_PATH:
        snprintf(text, SETTING_TEXT_SIZE, "%s", (const char *)setting->value);
        break;
    /* } not in blend */
    case SETTING_WORDS:
        setting->words->write(setting, text);
        break;
    }
}

const char *Setting_Choices(const Setting *setting) {
    return setting->kind == SETTING_SWITCH ? "0, 1, on or off" : setting->choices;
}

void Setting_Load(const Setting *setting, const char *stored) {
    if (stored && Setting_Set(setting, stored))
        return;
    Setting_Set(setting, setting->initial);
    if (stored)
        Message_Log("lba2.cfg: %s is '%.60s', expected %s; using %s", setting->cfg_key, stored,
                    Setting_Choices(setting), setting->initial);
}

void Setting_LoadOld(const Setting *setting, const char *stored) {
    const bool is_default = stored && setting->default_of_0_1 && Scan_Is(stored, setting->default_of_0_1);
    Setting_Load(setting, is_default ? NULL : stored);
}
