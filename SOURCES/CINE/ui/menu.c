#include "CINE/ui/menu.h"

#include "CINE/ui/camera_pages.h"
#include "CINE/ui/player_pages.h"

static bool s_wants_photo_mode;

bool Menu_TakePhotoMode(void) {
    const bool is_wanted = s_wants_photo_mode;
    s_wants_photo_mode = false;
    return is_wanted;
}

static void close_menu(int32_t for_photo_mode) {
    s_wants_photo_mode = for_photo_mode;
    Pages_CloseAll();
}

static void make_menu(Page *page, int32_t about) {
    (void)about;
    page->title = Words_Phrase(WORD_PAUSED);
    Page_Add(page, (PageRow){Words_Phrase(WORD_CONTINUE), .choose = close_menu});
    Page_Add(page, (PageRow){Words_Phrase(WORD_CAMERA), .opens = CameraPages_Make});
    Page_Add(page, (PageRow){Words_Phrase(WORD_PLAYERS), .opens = PlayerPages_Make});
    Page_Add(page, (PageRow){Words_Phrase(WORD_PHOTO_MODE), .about = true, .choose = close_menu});
}

void Menu_Open(void) {
    Pages_Open(make_menu, 0);
}
