#include "CINE/ui/hud.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/fixed.h"
#include "CINE/players/players.h"
#include "CINE/split/split.h"
#include "CINE/ui/badges.h"
#include "CINE/ui/controls.h"
#include "CINE/ui/exit_warning.h"
#include "CINE/ui/ink.h"

#include <string.h>

enum {
    CARD_MS = 10000,
    CARD_UNDER_WAY_MS = 4000, /* once its player walks off */
    TROUBLE_MS = 6000,
    NEWS_MS = 2500,
    SURE_PERCENT = 20, /* of a hold, before which it may be a tap */
    /* In pixels of a 640 x 480 screen. */
    GAP = 6,
    BANNER_TEXT = 22
};

typedef struct {
    bool is_in, is_coop;
    int32_t device;
    uint32_t joinings, greetings;
    int32_t card_ms, greeting_ms, farewell_ms; /* left to show */
} Watched;

static struct {
    Watched of[PLAYERS_MAX + 1];
    Word trouble;
    int32_t hero;                /* 0 outside co-op */
    int32_t trouble_ms, hero_ms; /* left to show */
    uint32_t now;
} s_hud;

void Hud_Reset(void) {
    memset(&s_hud, 0, sizeof s_hud);
    ExitWarning_Reset();
}

static int32_t time_left(bool starts, int32_t whole, int32_t left) {
    return starts ? whole : Fixed_Clamp((int64_t)left - (Clock_Now() - s_hud.now), 0, whole);
}

static void watch(int32_t player) {
    const Watched before = s_hud.of[player];
    Watched now = {.is_in = Party_Has(player),
                   .is_coop = Coop_IsOn(),
                   .device = PlayerDevices_Held(player),
                   .joinings = Party_Joinings(player),
                   .greetings = Lobby_Greetings(player)};
    const bool has_new_controls = now.joinings != before.joinings || now.is_coop != before.is_coop ||
                                  (now.device > 0) != (before.device > 0);
    if (player > 1 && now.device != DEVICE_AUTO)
        now.card_ms = time_left(has_new_controls, CARD_MS, before.card_ms);
    if ((PlayerDevices_Buttons(player) & PLAYER_UP) && now.card_ms > CARD_UNDER_WAY_MS)
        now.card_ms = CARD_UNDER_WAY_MS;
    now.greeting_ms = time_left(now.greetings != before.greetings, NEWS_MS, before.greeting_ms);
    now.farewell_ms = now.is_in ? 0 : time_left(before.is_in, NEWS_MS, before.farewell_ms);
    s_hud.of[player] = now;
}

/* It waits for a cutscene's end, since nothing is said during one. */
static void watch_saves(void) {
    const SavesTrouble trouble = Players_AreLeftOut() ? SAVES_ARE_FINE : Saves_TakeTrouble();
    if (trouble != SAVES_ARE_FINE)
        s_hud.trouble = trouble == SAVE_LACKS_STATE ? WORD_SAVE_LACKS_STATE : WORD_STATE_UNWRITTEN;
    if (!Players_AreLeftOut())
        s_hud.trouble_ms = time_left(trouble != SAVES_ARE_FINE, TROUBLE_MS, s_hud.trouble_ms);
}

static void watch_hero(void) {
    const int32_t hero = Coop_IsActive() ? Coop_Hero() : 0;
    s_hud.hero_ms = hero ? time_left(s_hud.hero && hero != s_hud.hero, NEWS_MS, s_hud.hero_ms) : 0;
    s_hud.hero = hero;
}

void Hud_Step(void) {
    watch_saves();
    watch_hero();
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        watch(player);
    s_hud.now = Clock_Now();
    ExitWarning_Step();
}

/* ---- Banners ---- */

typedef struct {
    Phrase phrase; /* "" for none */
    int32_t player, percent;
} Banner;

static Banner banner_for_all(void) {
    if (s_hud.trouble_ms)
        return (Banner){Words_Phrase(s_hud.trouble), 0, 0};
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (s_hud.of[player].farewell_ms)
            return (Banner){Words_Numbered(WORD_HAS_LEFT, player), player, 0};
    if (s_hud.hero_ms)
        return (Banner){Words_Numbered(WORD_IS_HERO, s_hud.hero), s_hud.hero, 0};
    if (Lobby_Missing() && Recording_Mode() == MODE_RECORDING)
        return (Banner){Words_Numbered(WORD_NO_PAD, Lobby_Missing()), Lobby_Missing(), 0};
    return (Banner){Words_Phrase(Lobby_IsInviting() ? WORD_JOIN : WORD_NONE), 0, 0};
}

static Banner banner_for(int32_t player) {
    if (Lobby_LeaveProgress(player) > SURE_PERCENT)
        return (Banner){Words_Phrase(WORD_HOLD_TO_LEAVE), player, Lobby_LeaveProgress(player)};
    if (Coop_SwapProgress(player) > SURE_PERCENT)
        return (Banner){Words_Phrase(WORD_SWAPS), player, Coop_SwapProgress(player)};
    if (ExitWarning_IsFor(player))
        return (Banner){Words_Numbered(WORD_NEAR_EXIT, Coop_Hero()), Coop_Hero(), 0};
    if (Coop_HeldBack(player))
        return (Banner){Words_Phrase(WORD_HELD_BACK), player, 0};
    return (Banner){Words_Numbered(s_hud.of[player].greeting_ms ? WORD_PLAYER : WORD_NONE, player), player,
                    0};
}

/* At the top of `room`, which is left without that part. */
static void draw_banner(CinePicture frame, CineRect *room, Banner banner) {
    const int32_t gap = Ink_Scaled(frame, GAP), size = Ink_Scaled(frame, BANNER_TEXT);
    if (!*banner.phrase.text)
        return;
    const CineRect lines = {0, 0, room->w - 6 * gap, 0};
    const CineRect text = Ink_Text((CinePicture){0}, lines, size, 0, banner.phrase.text);
    const CineRect panel = {room->x + (room->w - text.w) / 2 - 2 * gap, room->y + gap, text.w + 4 * gap,
                            text.h + 2 * gap};
    const int32_t line = (panel.w - 2 * gap) * (banner.percent ? banner.percent : 100) / 100;
    Ink_Tile(frame, panel, gap, INK_PANEL);
    Ink_Text(frame, (CineRect){panel.x + 2 * gap, panel.y + gap / 2, lines.w, 0}, size, INK_WHITE,
             banner.phrase.text);
    Ink_Fill(frame, (CineRect){panel.x + gap, panel.y + panel.h - gap, line, gap / 2},
             banner.player ? Badges_Colour(banner.player) : INK_AMBER);
    room->y += panel.h + gap;
    room->h -= panel.h + gap;
}

/* ---- All of it ---- */

Phrase Hud_Announcement(void) {
    return banner_for_all().phrase;
}

bool Hud_HasAnything(void) {
    const Phrase announcement = Hud_Announcement();
    return !Players_AreLeftOut() && (Party_Count() > 1 || *announcement.text || s_hud.of[1].greeting_ms);
}

/* Where players share a view, it has the card of the last to come, and says a thing once. */
static void draw_words(CinePicture frame, CineRect room, uint32_t players) {
    Phrase said = {""};
    int32_t newest = 0;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (!(players >> player & 1))
            continue;
        const Banner banner = banner_for(player);
        if (*banner.phrase.text && strcmp(banner.phrase.text, said.text) != 0) {
            draw_banner(frame, &room, banner);
            said = banner.phrase;
        }
        newest = s_hud.of[player].card_ms > s_hud.of[newest].card_ms ? player : newest;
    }
    if (!newest || *said.text)
        return;
    const Controls controls =
        PlayerDevices_Held(newest) > 0 ? Controls_OfPad(newest) : Controls_OfKeys(newest);
    Controls_Draw(frame, room, Words_Numbered(WORD_PLAYER, newest).text, Badges_Colour(newest), &controls);
}

void Hud_Draw(CinePicture frame, const CineViews *views, bool with_badges, bool with_words) {
    CineRect screen = {0, 0, frame.w, frame.h};
    for (int32_t index = 0; index == 0 || index < views->count; index++) {
        const CineView *view = &views->view[index];
        const uint32_t players = SplitViews_Players(index);
        if (with_badges && Party_Count() > 1)
            Badges_Draw(frame, view, players);
        if (with_words)
            draw_words(frame, CineRegion_Room(&view->region), players);
    }
    screen.y = frame.h * 3 / 4;
    if (with_words)
        draw_banner(frame, &screen, banner_for_all());
}
