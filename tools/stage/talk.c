#include "stage/talk.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/fixed.h"
#include "CINE/overlay.h"
#include "stage/game.h"
#include "stage/scenery.h"

enum {
    MARGIN = 8,
    BOX_HEIGHT = 130,
    TEXT_WIDTH = OVERLAY_WIDTH - 4 * MARGIN,
    PAGE_LINES = 3,
    ROW_TOP = 10,
    ROW_WIDTH = 550,
    ROW_HEIGHT = 50,
    ROW_STEP = 56,
    SHADE = FIXED_ONE / 4,
    RAMP = 16,
    BRIGHT_SHADE = 12
};

static struct { int32_t first_line, row, shown_ms; } s_talk;

uint32_t StageTalk_Colour(int32_t slot, int32_t ink) {
    const int32_t index = slot - SLOT_FIRST_ACTOR;
    int32_t ramp =
        index >= 0 && index < g_game.cube->actor_count ? g_game.cube->actors[index].text_ramp : RAMP_BLUE;
    if (ink != TIMELINE_NONE)
        ramp = ink * RAMP;
    return Scenery_Get()->fogged[0][ramp + BRIGHT_SHADE] & 0xFFFFFF;
}

static bool has_more_pages(const Talk *talk) {
    return s_talk.first_line + PAGE_LINES < Overlay_CountLines(&Scenery_Get()->font, talk->text, TEXT_WIDTH);
}

static void step_menu(const Talk *talk, uint32_t pressed, int32_t dt_ms) {
    if (talk->given != TIMELINE_NONE) {
        s_talk.shown_ms += dt_ms;
        pressed = s_talk.shown_ms >= TALK_GIVEN_MS ? STAGE_ACTION : 0;
    }
    s_talk.row += talk->answer_count + ((pressed & PLAYER_DOWN) != 0) - ((pressed & PLAYER_UP) != 0);
    s_talk.row %= talk->answer_count;
    if (pressed & (STAGE_ACTION | STAGE_CENTER))
        Playback_EndTalk(s_talk.row);
}

bool StageTalk_Step(uint32_t pressed, int32_t dt_ms) {
    const Talk *talk = Playback_Talk();
    if (!talk)
        return false;
    if (!Playback_IsTalkOpen()) {
        s_talk.first_line = s_talk.shown_ms = 0;
        s_talk.row = talk->given == TIMELINE_NONE ? 0 : talk->given;
        Playback_OpenTalk();
    } else if (has_more_pages(talk) && !(pressed & STAGE_SKIP && talk->answer_count == 0)) {
        s_talk.first_line += pressed ? PAGE_LINES : 0;
    } else if (talk->answer_count > 0) {
        step_menu(talk, pressed, dt_ms);
    } else if (pressed) {
        Playback_EndTalk(0);
    }
    return true;
}

static void draw_menu(CinePicture frame, const Talk *talk) {
    for (int32_t i = 0; i < talk->answer_count; i++) {
        const CineRect row = {(OVERLAY_WIDTH - ROW_WIDTH) / 2, ROW_TOP + i * ROW_STEP, ROW_WIDTH, ROW_HEIGHT};
        const OverlayText style = {
            row.x, row.y + MARGIN, row.w, TEXT_CENTRE, i == s_talk.row ? 0xFFE060 : 0xA0A0A0, 0};
        Overlay_Plate(frame, row, i == s_talk.row ? 0 : SHADE);
        Overlay_Lines(frame, &Scenery_Get()->font, talk->answers[i], style, 0, 1);
    }
}

void StageTalk_Draw(CinePicture frame) {
    const Talk *talk = Playback_IsTalkOpen() ? Playback_Talk() : NULL;
    if (!talk)
        return;
    const int32_t top = OVERLAY_HEIGHT - (Playback_Status().has_bars ? OVERLAY_BAR : 0) - MARGIN - BOX_HEIGHT;
    const uint32_t colour =
        talk->speaker == TIMELINE_NONE ? 0xFFFFFF : StageTalk_Colour(talk->speaker, talk->ink);
    const OverlayText style = {2 * MARGIN, top + MARGIN, TEXT_WIDTH, TEXT_LEFT, colour, 0};
    Overlay_Plate(frame, (CineRect){MARGIN, top, OVERLAY_WIDTH - 2 * MARGIN, BOX_HEIGHT}, SHADE);
    Overlay_Lines(frame, &Scenery_Get()->font, talk->text, style, s_talk.first_line, PAGE_LINES);
    if (talk->answer_count > 0 && !has_more_pages(talk))
        draw_menu(frame, talk);
    else
        Overlay_Prompt(frame, g_game.clock_ms, FIXED_ONE);
}
