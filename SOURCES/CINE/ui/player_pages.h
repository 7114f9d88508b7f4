/* The menu's pages of the players: how they play, what each holds, and their keys. */
#ifndef CINE_UI_PLAYER_PAGES_H
#define CINE_UI_PLAYER_PAGES_H
#include "CINE/ui/page.h"

void PlayerPages_Make(Page *page, int32_t about);

#endif
