/* The menu's first page. */
#ifndef CINE_UI_MENU_H
#define CINE_UI_MENU_H
#include <stdbool.h>

void Menu_Open(void);
/* True once for each time that the photo mode is chosen. */
bool Menu_TakePhotoMode(void);

#endif
