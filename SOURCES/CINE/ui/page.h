/* A question or a page of the menu: a title over rows to choose from. Open pages form a stack, and the top
 * one is made anew for each frame, so that it always shows things as they are. */
#ifndef CINE_UI_PAGE_H
#define CINE_UI_PAGE_H
#include "CINE/ui/input.h"
#include "CINE/ui/page_look.h"

/* For a maker. A row that does not fit is left out. */
void Page_Add(Page *page, PageRow row);

void Pages_Open(PageMaker maker, int32_t about);
/* For a page that nobody asked for: it takes no press for a moment, since one may be on its way. */
void Pages_Interrupt(PageMaker maker, int32_t about);
/* Of the top page. */
void Pages_PutCursor(int32_t row);
void Pages_Close(void);
void Pages_CloseAll(void);
bool Pages_AreOpen(void);
bool Pages_IsOnTop(PageMaker maker);

/* These need an open page. */

/* As it is now. It lasts until the next call of these three. */
const Page *Pages_Top(int32_t *cursor);
void Pages_Step(const UiKeys *keys);
void Pages_Draw(CinePicture frame, bool for_pad);

#endif
