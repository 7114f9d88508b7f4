/* The timeline format as tables, which the reader follows and the manual is tested against. */
#ifndef CINE_TIMELINE_FORMAT_H
#define CINE_TIMELINE_FORMAT_H
#include "CINE/timeline.h"

typedef enum {
    KEY_BARE, /* a word with no value */
    KEY_NUMBER,
    KEY_CUBE_VAR,
    KEY_SWITCH,
    KEY_CHOICE,
    KEY_SECONDS,
    KEY_ANGLE,
    KEY_XY,
    KEY_XYZ,
    KEY_RECT,
    KEY_COLOUR,
    KEY_EASE,
    KEY_TEXT,
    KEY_ASSET, /* `low` is its AssetKind */
    KEY_ACTOR,
    KEY_ACTORS,
    KEY_LAYOUT,
    KEY_TURN,    /* an angle that is not wrapped */
    KEY_HEADING, /* an angle, which `second` keeps unwrapped */
    KEY_FOV,
    KEY_PERCENT,
    KEY_WORD,
    KEY_LENGTH, /* seconds; or auto, which gives GIVEN_AUTO */
    KEY_BOX,
    KEY_NEAR,
    KEY_VAR, /* one of the game's, or a named one */
    KEY_ITEM,
    KEY_CONDITION,
    KEY_PLACE /* x, y, z; or an actor, which goes to `second` and gives GIVEN_ACTOR */
} TimelineKeyType;

typedef struct {
    const char *name; /* NULL ends a list */
    TimelineKeyType type;
    uint32_t offset; /* into the Timeline, TimelineElement or TimelineAct being read */
    uint32_t given;
    int32_t low, high;
    uint32_t second; /* another offset, for the types that say so */
    const char *const *choices;
} TimelineKey;

typedef struct {
    ElementKind kind;
    ActVerb verb;
    const TimelineKey *keys; /* NULL ends the list */
    uint32_t needs;          /* at least one of these */
    const char *needs_text;
} TimelineForm;

extern const TimelineKey TIMELINE_CUTSCENE_KEYS[];
extern const TimelineKey TIMELINE_TRIGGER_KEYS[];
/* NULL for the kinds that have no section. */
extern const TimelineKey *const TIMELINE_ELEMENT_KEYS[ELEMENT_KINDS];
extern const char *const TIMELINE_WIPES[];
/* Every element also takes enable and disable. */
extern const TimelineForm TIMELINE_FORMS[];

#endif
