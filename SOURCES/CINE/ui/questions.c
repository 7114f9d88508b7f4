#include "CINE/ui/questions.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"
#include "CINE/ui/camera_pages.h"
#include "CINE/ui/ui_settings.h"

enum {
    SETTLING_MS = 500 /* of play, before the first question */
};

/* ---- A missing pad ---- */

static void do_without(int32_t player) {
    if (player == 1)
        Lobby_Dismiss(1);
    else
        Players_Leave(player);
    Pages_PutCursor(0);
    if (!Lobby_Missing())
        Pages_Close();
}

static void go_on(int32_t about) {
    (void)about;
    Pages_Close();
}

/* It stays once the pad is back, so that the game does not start before its player is ready. */
static void make_missing_pad(Page *page, int32_t about) {
    const int32_t player = Lobby_Missing();
    (void)about;
    page->insists = player != 0;
    page->title = Words_Numbered(player ? WORD_NO_PAD : WORD_ALL_READY, player);
    page->note = Words_Numbered(player ? WORD_NO_PAD_NOTE : WORD_NONE, player);
    /* The first row does nothing while a pad is missing, so that no stray press sends anyone away. */
    Page_Add(page,
             (PageRow){Words_Phrase(player ? WORD_WAIT : WORD_CONTINUE), .choose = player ? NULL : go_on});
    if (player)
        Page_Add(page,
                 (PageRow){Words_Numbered(player == 1 ? WORD_GO_ON_WITH_KEYS : WORD_GO_ON_WITHOUT, player),
                           .about = player, .choose = do_without});
}

/* ---- The last party ---- */

static void answer_last_party(int32_t is_wanted) {
    if (is_wanted)
        LastParty_BringBack();
    Pages_Close();
}

static void make_last_party(Page *page, int32_t count) {
    page->title = Words_Numbered(WORD_LAST_PARTY, count);
    Page_Add(page, (PageRow){Words_Phrase(WORD_BRING_BACK), .about = true, .choose = answer_last_party});
    Page_Add(page, (PageRow){Words_Phrase(WORD_PLAY_ALONE), .choose = answer_last_party});
}

/* ---- The way to play ---- */

static void answer_coop(int32_t is_on) {
    Coop_Choose(is_on != 0);
    Pages_Close();
}

static void make_coop(Page *page, int32_t about) {
    (void)about;
    page->title = Words_Phrase(WORD_HOW_TO_PLAY);
    page->note = Words_Phrase(WORD_MENU_HINT);
    Page_Add(page, (PageRow){Words_Phrase(WORD_COOP), .help = Words_Get(WORD_COOP_HELP), .about = true,
                             .choose = answer_coop});
    Page_Add(page, (PageRow){Words_Phrase(WORD_TAG_ALONG), .help = Words_Get(WORD_TAG_ALONG_HELP),
                             .choose = answer_coop});
}

static bool has_someone_on_a_pad(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (PlayerDevices_Held(player) > 0)
            return true;
    return false;
}

/* ---- Which comes when ---- */

static bool is_calm(void) {
    return !Pages_AreOpen() && Clock_Now() >= SETTLING_MS && !Playback_Status().busy &&
           !Hosts_Game()->state().games_cutscene;
}

void Questions_Ask(void) {
    if (Lobby_Missing() && !Pages_IsOnTop(make_missing_pad))
        Pages_Interrupt(make_missing_pad, 0);
    if (!is_calm())
        return;
    if (!g_ui_settings.has_asked_camera) {
        g_ui_settings.has_asked_camera = true;
        CameraPages_Offer();
    } else if (LastParty_TakeOffer()) {
        Pages_Interrupt(make_last_party, LastParty_Count());
    } else if (!g_ui_settings.has_asked_coop && has_someone_on_a_pad()) {
        g_ui_settings.has_asked_coop = true;
        if (!Coop_IsOn())
            Pages_Interrupt(make_coop, 0);
    }
}
