#include "CINE/ui/menu.h"

#include "CINE/mods/mods.h"
#include "CINE/ui/camera_pages.h"
#include "CINE/ui/player_pages.h"

#include <stdio.h>

static bool s_wants_photo_mode;

bool Menu_TakePhotoMode(void) {
    const bool is_wanted = s_wants_photo_mode;
    s_wants_photo_mode = false;
    return is_wanted;
}

static void switch_mod(int32_t index, int32_t by) {
    ModEntry mod;
    (void)by;
    if (Mods_Entry(index, &mod))
        Mods_Switch(index, !mod.is_on);
}

static void make_mods(Page *page, int32_t about) {
    ModEntry mod;
    (void)about;
    page->title = Words_Phrase(WORD_MODS);
    for (int32_t index = 0; Mods_Entry(index, &mod); index++) {
        const Word state = *mod.fault ? WORD_FAULTY : WORD_ON;
        Page_Add(page, (PageRow){Phrase_Of(mod.name), Words_Phrase(mod.is_on ? state : WORD_OFF),
                                 .help = mod.fault, .about = index, .step = switch_mod});
    }
    if (page->count)
        return;
    char note[2 * PHRASE_SIZE];
    (void)snprintf(note, sizeof note, "%s\n%s", Words_Get(WORD_NO_MODS), Mods_Folder());
    page->note = Phrase_Of(note);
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
    Page_Add(page, (PageRow){Words_Phrase(WORD_MODS), .opens = make_mods});
    Page_Add(page, (PageRow){Words_Phrase(WORD_PHOTO_MODE), .about = true, .choose = close_menu});
}

void Menu_Open(void) {
    Pages_Open(make_menu, 0);
}
