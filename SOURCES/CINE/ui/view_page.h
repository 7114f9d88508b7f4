/* The menu's page for any fixed layout, and for whom each of its views follows. */
#ifndef CINE_UI_VIEW_PAGE_H
#define CINE_UI_VIEW_PAGE_H
#include "CINE/ui/page.h"

void ViewPage_Make(Page *page, int32_t about);

#endif
