/* Rows of a page that show settings and step through their values. */
#ifndef CINE_UI_SETTING_ROWS_H
#define CINE_UI_SETTING_ROWS_H
#include "CINE/core/core.h"
#include "CINE/ui/page.h"

/* Those of the table that a player would look for, in the table's order. */
void SettingRows_Add(Page *page, const SettingTable *table);
/* Returns false for a key that the menu's tables lack, or a bad value. */
bool SettingRows_Set(const char *cfg_key, const char *value);
bool SettingRows_Is(const char *cfg_key, const char *value);

#endif
