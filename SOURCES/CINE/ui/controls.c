#include "CINE/ui/controls.h"

#include "CINE/players/players.h"

typedef enum {
    IN_BOTH,
    IN_COOP,
    IN_WALKING
} Mode;

static const struct {
    const char *name;
    PadGlyph glyph;
    Word does;
    Mode mode;
} PAD[] = {
    {"LS  RT  LT", GLYPH_NONE, WORD_WALK, IN_BOTH},
    {"", GLYPH_SOUTH, WORD_RUN, IN_WALKING},
    {"", GLYPH_WEST, WORD_ACT, IN_COOP},
    {"", GLYPH_SOUTH, WORD_SEARCH, IN_COOP},
    {"RB", GLYPH_NONE, WORD_THROW, IN_COOP},
    {"LB", GLYPH_NONE, WORD_BEHAVIOUR, IN_COOP},
    {"L3", GLYPH_NONE, WORD_DODGE, IN_COOP},
    {"", GLYPH_NORTH, WORD_REGROUP, IN_BOTH},
    {"RS", GLYPH_NONE, WORD_CAMERA, IN_BOTH},
    {"", GLYPH_EAST, WORD_RECENTRE, IN_BOTH},
    {"Start", GLYPH_NONE, WORD_PAUSE, IN_BOTH},
    {"Back", GLYPH_NONE, WORD_WEAPON, IN_COOP},
    {"Back", GLYPH_NONE, WORD_HOLD_TO_LEAVE, IN_BOTH},
};

bool Controls_OfPad(int32_t index, ControlLine *line) {
    for (size_t row = 0; row < sizeof PAD / sizeof *PAD; row++) {
        if (PAD[row].mode != (Coop_IsOn() ? IN_WALKING : IN_COOP) && index-- == 0) {
            *line = (ControlLine){PAD[row].glyph, Phrase_Of(PAD[row].name), PAD[row].does};
            return true;
        }
    }
    return false;
}

bool Controls_OfKeys(int32_t player, int32_t index, ControlLine *line) {
    static const Word ACTIONS[PLAYER_ACTIONS] = {WORD_UP, WORD_DOWN, WORD_LEFT, WORD_RIGHT,
                                                 WORD_RUN, WORD_REGROUP, WORD_SEARCH, WORD_THROW,
                                                 WORD_BEHAVIOUR, WORD_WEAPON, WORD_DODGE, WORD_NORMAL,
                                                 WORD_SPORTY, WORD_AGGRESSIVE, WORD_DISCREET};
    if (index >= (Coop_IsOn() ? PLAYER_ACTIONS : PLAYER_BASIC_ACTIONS))
        return false;
    const int32_t key = PlayerDevices_Key(player, index);
    *line = (ControlLine){GLYPH_NONE, Phrase_Of(key ? Hosts_Players()->key_name(key) : ""),
                          ACTIONS[index] == WORD_RUN && Coop_IsOn() ? WORD_ACT : ACTIONS[index]};
    return true;
}
