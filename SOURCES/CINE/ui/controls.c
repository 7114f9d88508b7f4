#include "CINE/ui/controls.h"

#include "CINE/fixed.h"
#include "CINE/players/players.h"
#include "CINE/ui/ink.h"

enum {
    WIDTH_IN_LINES = 13
};

static void add(Controls *controls, PadGlyph glyph, const char *keys, Word does, uint32_t job) {
    if (controls->count < CONTROLS_MOST_LINES)
        controls->lines[controls->count++] = (ControlLine){glyph, Phrase_Of(keys), does, job};
}

static void add_job(Controls *controls, int32_t player, uint32_t job, Word does) {
    static const struct {
        uint32_t button;
        PadGlyph glyph;
        const char *name;
    } BUTTONS[] = {
        {PAD_SOUTH, GLYPH_SOUTH, ""},
        {PLAYER_RUN, GLYPH_WEST, ""},
        {PLAYER_REGROUP, GLYPH_NORTH, ""},
        {PAD_RECENTRE, GLYPH_EAST, ""},
        {PLAYER_THROW, GLYPH_NONE, "RB"},
        {PLAYER_BEHAVIOUR, GLYPH_NONE, "LB"},
        {PLAYER_DODGE, GLYPH_NONE, "L3  R3"},
        {PAD_BACK, GLYPH_NONE, "Back"},
    };
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++)
        if (BUTTONS[i].button == PadLayout_ButtonFor(player, job))
            add(controls, BUTTONS[i].glyph, BUTTONS[i].name, does, job);
}

Controls Controls_OfPad(int32_t player) {
    Controls controls = {.count = 0};
    add(&controls, GLYPH_NONE, "LS  RT  LT", WORD_WALK, 0);
    add_job(&controls, player, PLAYER_SEARCH, Coop_IsOn() ? WORD_SEARCH : WORD_RUN);
    if (Coop_IsOn()) {
        add_job(&controls, player, PLAYER_RUN, WORD_ACT);
        add_job(&controls, player, PLAYER_THROW, WORD_THROW);
        add_job(&controls, player, PLAYER_BEHAVIOUR, WORD_BEHAVIOUR);
        add_job(&controls, player, PLAYER_WEAPON, WORD_WEAPON);
        add_job(&controls, player, PLAYER_DODGE, WORD_DODGE);
    }
    add_job(&controls, player, PLAYER_REGROUP, WORD_REGROUP);
    if (Coop_IsOn())
        add_job(&controls, player, PLAYER_REGROUP, WORD_SWAPS);
    add(&controls, GLYPH_NONE, "RS", WORD_CAMERA, 0);
    add_job(&controls, player, PAD_RECENTRE, WORD_RECENTRE);
    add(&controls, GLYPH_NONE, "Start", WORD_PAUSE, 0);
    add(&controls, GLYPH_NONE, "Back", WORD_HOLD_TO_LEAVE, 0);
    return controls;
}

Controls Controls_OfKeys(int32_t player) {
    static const Word ACTIONS[PLAYER_ACTIONS] = {WORD_UP, WORD_DOWN, WORD_LEFT, WORD_RIGHT,
                                                 WORD_RUN, WORD_REGROUP, WORD_SEARCH, WORD_THROW,
                                                 WORD_BEHAVIOUR, WORD_WEAPON, WORD_DODGE, WORD_NORMAL,
                                                 WORD_SPORTY, WORD_AGGRESSIVE, WORD_DISCREET};
    Controls controls = {.count = 0};
    for (int32_t action = 0; action < (Coop_IsOn() ? PLAYER_ACTIONS : PLAYER_BASIC_ACTIONS); action++) {
        const int32_t key = PlayerDevices_Key(player, action);
        add(&controls, GLYPH_NONE, key ? Hosts_Players()->key_label(key) : "",
            ACTIONS[action] == WORD_RUN && Coop_IsOn() ? WORD_ACT : ACTIONS[action], 0);
    }
    return controls;
}

Controls Controls_OfPhotoMode(bool for_pad) {
    static const struct {
        const char *keys, *buttons;
        PadGlyph glyph;
        Word does;
        bool is_for_outdoors;
    } LINES[] = {
        {"W A S D", "LS", GLYPH_NONE, WORD_MOVE, false},
        {"Q  E", "LT  RT", GLYPH_NONE, WORD_DOWN_UP, false},
        {"Ctrl  Shift", "LB  RB", GLYPH_NONE, WORD_SLOW_FAST, false},
        {"< ^ v >", "RS", GLYPH_NONE, WORD_TURN, true},
        {"Z  X", "<  >", GLYPH_NONE, WORD_ROLL, true},
        {"[  ]", "^  v", GLYPH_NONE, WORD_ZOOM, true},
        {"0", "R3", GLYPH_NONE, WORD_STRAIGHTEN, true},
        {"O", "", GLYPH_WEST, WORD_NEXT_FRAME, false},
        {"H", "", GLYPH_NORTH, WORD_HIDE_TAGS, false},
        {"Enter", "", GLYPH_SOUTH, WORD_TAKE_PHOTO, false},
        {"C", "", GLYPH_NONE, WORD_COPY_SHOT, false},
        {"F1", "Back", GLYPH_NONE, WORD_HIDE_CARD, false},
        {"Esc", "", GLYPH_EAST, WORD_BACK, false},
    };
    Controls controls = {.count = 0};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        if (!LINES[i].is_for_outdoors || Hosts_Game()->state().outdoors)
            add(&controls, for_pad ? LINES[i].glyph : GLYPH_NONE, for_pad ? LINES[i].buttons : LINES[i].keys,
                LINES[i].does, 0);
    return controls;
}

static bool is_bound(const ControlLine *line) {
    return line->glyph != GLYPH_NONE || *line->keys.text;
}

void Controls_Draw(CinePicture frame, CineRect room, const char *title, uint32_t colour,
                   const Controls *controls) {
    const int32_t gap = Ink_Scaled(frame, 6), whole = Ink_Scaled(frame, 16);
    int32_t rows = 1;
    for (int32_t i = 0; i < controls->count; i++)
        rows += is_bound(&controls->lines[i]);
    /* It keeps off the player in the middle, by being either low or narrow. */
    const int32_t low = (room.h * 9 / 20 - 3 * gap) / rows, narrow = (room.w * 9 / 20 - gap) / WIDTH_IN_LINES;
    const int32_t size = Fixed_Clamp((room.h - 4 * gap) / rows, 0,
                                     Fixed_Clamp(low > narrow ? low : narrow, whole * 3 / 4, whole));
    const int32_t width = Fixed_Clamp(room.w - 2 * gap, 0, WIDTH_IN_LINES * size), keys = width * 3 / 10;
    const CineRect panel = {room.x + room.w - width - gap, room.y + gap, width, rows * size + 2 * gap};
    CineRect row = {panel.x + gap, panel.y + gap / 2, width - 2 * gap, size};
    Ink_Tile(frame, panel, gap, INK_PANEL);
    Ink_Fitted(frame, row, 50, INK_WHITE, title);
    Ink_Fill(frame, (CineRect){row.x, row.y + size + 1, row.w, gap / 3}, colour);
    row.y += gap;
    for (const ControlLine *line = controls->lines; line < controls->lines + controls->count; line++) {
        if (!is_bound(line))
            continue;
        row.y += size;
        PadGlyph_Draw(frame, row.x + (keys - gap - size) / 2, row.y, size, line->glyph);
        Ink_Fitted(frame, (CineRect){row.x, row.y, keys - gap, size}, 50, INK_AMBER, line->keys.text);
        Ink_Fitted(frame, (CineRect){row.x + keys, row.y, row.w - keys, size}, 0, INK_WHITE,
                   Words_Get(line->does));
    }
}
