/* A cutscene as its file states it. Times are milliseconds; angles are 4096 to the turn. */
#ifndef CINE_TIMELINE_H
#define CINE_TIMELINE_H
#include "CINE/ease.h"
#include "CINE/faults.h"
#include "CINE/layout.h"
#include "CINE/picture.h"
#include "CINE/pose.h"

#include <stdbool.h>

enum {
    TIMELINE_MAX_BYTES = 16 << 20,
    TIMELINE_MAX_ACTS = 200000,
    TIMELINE_MAX_ELEMENTS = 256,
    TIMELINE_MAX_ASSETS = 256,
    TIMELINE_MAX_CAMERAS = 32, /* besides the one that always exists */
    TIMELINE_MAX_TEXT = 2000,  /* bytes of one text */
    TIMELINE_MAX_TIME = 24 * 3600 * 1000,
    TIMELINE_GAME_VARS = 256,
    TIMELINE_CUBE_VARS = 80,
    TIMELINE_NONE = -1 /* for an element, act, slot, variable, cube or zone that is not given */
};

typedef enum {
    ELEMENT_CAMERA, /* the first three are also the indices of the elements that always exist */
    ELEMENT_SCREEN,
    ELEMENT_GAME,
    ELEMENT_MAP,
    ELEMENT_ACTOR,
    ELEMENT_IMAGE,
    ELEMENT_TEXT,
    ELEMENT_MUSIC,
    ELEMENT_SOUND,
    ELEMENT_KINDS
} ElementKind;

typedef enum {
    VERB_ENABLE,
    VERB_DISABLE,
    VERB_MOVE,
    VERB_MODIFY,
    VERB_ACTION,
    VERB_PLAY,
    VERB_STOP,
    VERB_FOLLOW,
    VERB_RELEASE,
    VERB_CHANGE_SCENE,
    VERB_SPLIT,
    VERB_SET,
    VERB_WAIT,
    VERB_FACE,
    VERB_SHAKE,
    VERB_FADE,
    VERB_COUNT
} ActVerb;

/* What a line or a section has named. The first five are also the channels that a move can own. */
enum {
    GIVEN_POS = 1 << 0, /* pos= or to= */
    GIVEN_ALPHA = 1 << 1,
    GIVEN_BETA = 1 << 2,
    GIVEN_GAMMA = 1 << 3,
    GIVEN_DISTANCE = 1 << 4,
    GIVEN_CHANNELS = (1 << 5) - 1,
    GIVEN_FOR = 1 << 5,
    GIVEN_EASE = 1 << 6,
    GIVEN_RECT = 1 << 7,
    GIVEN_PATH = 1 << 8,
    GIVEN_TEXT = 1 << 9,
    GIVEN_ANIM = 1 << 10,
    GIVEN_SPAWN = 1 << 11,
    GIVEN_KILL = 1 << 12,
    GIVEN_CUT = 1 << 13,
    GIVEN_VAR = 1 << 14,
    GIVEN_CUBE_VAR = 1 << 15,
    GIVEN_VALUE = 1 << 16,
    GIVEN_ACTOR = 1 << 17,
    GIVEN_LAYOUT = 1 << 18,
    GIVEN_SLOT = 1 << 19,
    GIVEN_NUMBER = 1 << 20,   /* in an act: height=, stop= or amount= */
    GIVEN_LEVEL = 1 << 21,    /* the sixth channel: a camera's fov=, the screen's fade or music's volume */
    GIVEN_TURN = 1 << 22,     /* comes with GIVEN_BETA */
    GIVEN_LONG_WAY = 1 << 23, /* a camera's beta= is written as if it could turn by more than half a turn */
    GIVEN_BODY = 1 << 24,
    GIVEN_LOOPS = 1 << 25,
    GIVEN_AT = 1 << 26,
    GIVEN_LAYER = 1 << 27,
    GIVEN_ALIGN = 1 << 28
};

enum {
    REF_GLOBAL,
    REF_LOCAL,
    REF_MAP
};

enum {
    WIPE_FADE,
    WIPE_CIRCLE,
    WIPE_STAR
};

enum {
    TEXT_LEFT,
    TEXT_CENTRE,
    TEXT_RIGHT
};

typedef struct { /* where an image or a text stands in the world */
    CinePoint point;
    int32_t actor; /* it is over this one's head instead, unless that is TIMELINE_NONE */
} TimelineAnchor;

typedef struct {
    ElementKind kind;
    int32_t name; /* for Timeline_Text */
    int32_t line;
    uint32_t given;
    int32_t active;
    int32_t driven; /* an actor that the scene places rather than only watches; a text that moves */
    CinePoint pos;  /* on the screen, z is 0 */
    int32_t beta;
    int32_t slot;
    /* A map's cube, an actor's entity, music's track, a sound's sample, or a further camera's index. */
    int32_t number;
    int32_t preload;
    int32_t asset;
    CineRect rect;
    int32_t rect_line;
    int32_t layer;
    int32_t text, width, align, colour;
    int32_t loops, volume;
    int32_t body;      /* with GIVEN_BODY */
    TimelineAnchor at; /* with GIVEN_AT, and `pos` then counts from there */
} TimelineElement;

typedef struct {
    int32_t time, length;
    int32_t line;
    int32_t element;
    ActVerb verb;
    uint32_t given;
    Ease ease;
    union {
        struct { /* a camera's move, modify and follow */
            CamPose to;
            int32_t through; /* 1 to pass on into act `next` without stopping */
            int32_t next;
            int32_t actor, height; /* with GIVEN_ACTOR; a height of TIMELINE_NONE is the chest's */
            int32_t turn;          /* or beta= as it was written; neither is wrapped */
            int32_t fov;
        } camera;
        struct { /* acts of actors, images and texts */
            CinePoint to;
            int32_t ref, beta, anim;
            int32_t asset, text;
            CineRect rect;
            int32_t actor; /* with GIVEN_ACTOR: to face, to walk up to or to stand over */
            int32_t stop, turn, body, loops;
            CinePoint at;
        } thing;
        struct {
            Layout layout;
            int32_t follow; /* for Timeline_Followed */
        } split;
        struct {
            int32_t effect, asset;
        } change;
        struct {
            int32_t var, value; /* a cube's variable counts on from TIMELINE_GAME_VARS */
        } set;
        int32_t amount; /* of a shake in scene units, or of a fade in percent */
    } as;
} TimelineAct;

typedef enum {
    ASSET_IMAGE,
    ASSET_AUDIO,
    ASSET_SCENE
} AssetKind;

typedef struct { /* a file that the timeline names, listed once */
    AssetKind kind;
    int32_t path; /* for Timeline_Text; with forward slashes */
    int32_t line;
} TimelineAsset;

/* A member whose key had a fault is TIMELINE_NONE, except that `once` then counts as yes. */
typedef struct {
    int32_t line; /* 0 without a [trigger] */
    int32_t cube, zone, life;
    int32_t var, value; /* `var` counts as in an act */
    int32_t done_var, once;
    bool half_read; /* a line perhaps meant for [trigger] had a fault, so a condition may be missing */
    bool has_value; /* `value` was read without a fault */
} TimelineTrigger;

typedef struct {
    int32_t skippable, bars, controls;
    TimelineTrigger trigger;
    int32_t map;    /* its element */
    int32_t change; /* the act that changes scene */
    int32_t duration;
    TimelineElement *elements;
    TimelineAct *acts; /* by time, ties in file order */
    TimelineAsset *assets;
    char *texts;
    int32_t element_count, act_count, asset_count;
} Timeline;

/* Both report every fault and return true if there was no error. A refused timeline must not be played,
   but its trigger holds what could be read. Call Timeline_Free either way. Other files are not opened. */
bool Timeline_Parse(Timeline *timeline, const char *text, size_t size, Faults *faults);
bool Timeline_Read(Timeline *timeline, const char *path, Faults *faults);
void Timeline_Free(Timeline *timeline);

/* Takes "1.5", "1,5" or "1.5s". Returns false for anything else. */
bool Timeline_Seconds(const char *text, int32_t *time);
const char *Timeline_Text(const Timeline *timeline, int32_t text);
/* The actors and cameras that a split's views follow, TIMELINE_NONE for an overview. Returns how many. */
int32_t Timeline_Followed(const Timeline *timeline, const TimelineAct *act,
                          int32_t elements[LAYOUT_MAX_VIEWS]);
/* A bit for each channel that an act takes over: those of GIVEN_CHANNELS, and the next for GIVEN_LEVEL. */
uint32_t Timeline_Channels(const TimelineAct *act);
const char *Timeline_KindName(ElementKind kind);
const char *Timeline_VerbName(ActVerb verb);

#endif
