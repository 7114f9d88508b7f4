/* All that players read on the screen, in the game's six languages. */
#ifndef CINE_UI_WORDS_H
#define CINE_UI_WORDS_H
#include "CINE/language.h"

#include <stdint.h>

typedef enum {
    WORD_NONE,

    /* On the screen, in play. */
    WORD_JOIN,
    WORD_PLAYER,
    WORD_HAS_LEFT,
    WORD_NEAR_EXIT,
    WORD_HELD_BACK,
    WORD_GETS_UP,
    WORD_WATCHES,
    WORD_SWAPS,
    WORD_IS_HERO,
    WORD_HOLD_TO_LEAVE,
    WORD_SAVE_LACKS_STATE,
    WORD_STATE_UNWRITTEN,

    /* Controls. */
    WORD_WALK,
    WORD_UP,
    WORD_DOWN,
    WORD_LEFT,
    WORD_RIGHT,
    WORD_RUN,
    WORD_ACT,
    WORD_REGROUP,
    WORD_SEARCH,
    WORD_THROW,
    WORD_BEHAVIOUR,
    WORD_WEAPON,
    WORD_DODGE,
    WORD_NORMAL,
    WORD_SPORTY,
    WORD_AGGRESSIVE,
    WORD_DISCREET,
    WORD_RECENTRE,
    WORD_PAUSE,

    /* Questions. */
    WORD_NO_PAD,
    WORD_NO_PAD_NOTE,
    WORD_WAIT,
    WORD_GO_ON_WITHOUT,
    WORD_GO_ON_WITH_KEYS,
    WORD_ALL_READY,
    WORD_HOW_TO_PLAY,
    WORD_COOP,
    WORD_COOP_HELP,
    WORD_TAG_ALONG,
    WORD_TAG_ALONG_HELP,
    WORD_LAST_PARTY,
    WORD_BRING_BACK,
    WORD_PLAY_ALONE,
    WORD_CHOOSE_CAMERA,
    WORD_MENU_HINT,
    WORD_ORIGINAL,
    WORD_ORIGINAL_HELP,
    WORD_SMOOTH,
    WORD_SMOOTH_HELP,
    WORD_FREE,
    WORD_FREE_HELP,

    /* The menu. */
    WORD_PAUSED,
    WORD_CHOOSE,
    WORD_BACK,
    WORD_CONTINUE,
    WORD_ON,
    WORD_OFF,
    WORD_AUTOMATIC,
    WORD_CAMERA,
    WORD_PLAYERS,
    WORD_MODS,
    WORD_PHOTO_MODE,
    WORD_STYLE,
    WORD_OWN_STYLE,
    WORD_AUTO_CAMERA,
    WORD_BLEND,
    WORD_BLEND_LENGTH,
    WORD_BLEND_CURVE,
    WORD_EVEN,
    WORD_SPEEDS_UP,
    WORD_SLOWS_DOWN,
    WORD_BLEND_CLASSIC,
    WORD_BLEND_INDOORS,
    WORD_KEEP_ANGLE,
    WORD_KEEP_ANGLE_HELP,
    WORD_AVOID,
    WORD_LEVEL,
    WORD_SHORTCUTS,
    WORD_SHORTCUTS_HELP,
    WORD_LAYOUT,
    WORD_ONE_PICTURE,
    WORD_TURNING_LINE,
    WORD_SIDE_BY_SIDE,
    WORD_STACKED,
    WORD_QUARTERS,
    WORD_MARGIN,
    WORD_BADGES,
    WORD_VIEWS,
    WORD_VIEW,
    WORD_COLUMNS,
    WORD_ROWS,
    WORD_IN_LAST_ROW,
    WORD_IN_LAST_COLUMN,
    WORD_OVERVIEW,
    WORD_CHARACTER,
    WORD_ADD_PLAYER,
    WORD_DEVICE,
    WORD_KEYBOARD,
    WORD_GAMEPAD,
    WORD_CONTROLS,
    WORD_KEYS,
    WORD_USUAL_KEYS,
    WORD_PRESS_A_KEY,
    WORD_KEY_IS_TAKEN,
    WORD_PRESS_A_BUTTON,
    WORD_USUAL_BUTTONS,
    WORD_LEAVE,
    WORD_NO_MODS,
    WORD_FAULTY,

    /* The photo mode. */
    WORD_MOVE,
    WORD_DOWN_UP,
    WORD_SLOW_FAST,
    WORD_TURN,
    WORD_ROLL,
    WORD_ZOOM,
    WORD_STRAIGHTEN,
    WORD_NEXT_FRAME,
    WORD_HIDE_TAGS,
    WORD_TAKE_PHOTO,
    WORD_COPY_SHOT,
    WORD_HIDE_CARD,
    WORD_PHOTO_SAVED,
    WORD_PHOTO_LOST,
    WORD_COUNT
} Word;

enum {
    PHRASE_SIZE = 160
};

typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

/* UTF-8, with # where a number goes. WORD_NONE is "". */
const char *Words_In(CineLanguage language, Word word);
/* In the game's language. */
const char *Words_Get(Word word);
Phrase Words_Phrase(Word word);
/* `number` is one digit. */
Phrase Words_Numbered(Word word, int32_t number);
/* Any text, cut short between two characters if it is too long. */
Phrase Phrase_Of(const char *text);

#endif
