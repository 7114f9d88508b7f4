/* A cutscene as its file states it. Times are milliseconds; angles are 4096 to the turn. */
#ifndef CINE_TIMELINE_H
#define CINE_TIMELINE_H
#include "CINE/ease.h"
#include "CINE/layout.h"
#include "CINE/mod_info.h"
#include "CINE/picture.h"
#include "CINE/pose.h"
#include "CINE/translation.h"

#include <stdbool.h>

enum {
    TIMELINE_MAX_BYTES = 16 << 20,
    TIMELINE_MAX_ACTS = 200000,
    TIMELINE_MAX_ELEMENTS = 256,
    TIMELINE_MAX_ASSETS = 256,
    TIMELINE_MAX_CAMERAS = 32, /* besides the one that always exists */
    TIMELINE_MAX_TEXT = 2000,  /* bytes of one text */
    TIMELINE_MAX_TIME = 24 * 3600 * 1000,
    TIMELINE_MAX_DECISIONS = 4096, /* acts that have a condition or ask */
    TIMELINE_MAX_ANSWERS = 7,      /* of one choice: the rows of the game's menu */
    TIMELINE_NONE = -1             /* for an element, act, slot, variable, cube or zone that is not given */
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
    ELEMENT_CHOICE,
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
    VERB_SAY,
    VERB_ASK,
    VERB_ADD,
    VERB_GIVE,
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
    GIVEN_ALIGN = 1 << 28,
    GIVEN_AUTO = 1 << 29 /* for=auto, which comes with GIVEN_FOR */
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
    int32_t id;        /* a text; 0 where the name serves */
    /* The ramp of the game's palette in which an actor speaks, or TIMELINE_NONE for its own. */
    int32_t ink;
    struct {
        int32_t var;
        int32_t fallback;     /* the value of `default`, with GIVEN_VALUE */
        int32_t first, count; /* of the timeline's answers */
    } choice;                 /* whose speaker is at.actor, and whose voice is `asset` */
} TimelineElement;

typedef struct {
    int32_t value, text;
    int32_t condition; /* as in an act */
    int32_t line;
} TimelineAnswer;

typedef enum {
    PHRASE_SHOWN,
    PHRASE_SPOKEN, /* it may have a voice */
    PHRASE_ANSWER
} PhraseKind;

typedef struct { /* a text that players read, as the timeline itself has it */
    PhraseKind kind;
    int32_t id, text; /* both for Timeline_Text; the first is 0 if it has none */
    int32_t line;
} TimelinePhrase;

typedef struct {
    int32_t time, length;
    int32_t line;
    int32_t element;
    ActVerb verb;
    uint32_t given;
    Ease ease;
    int32_t condition; /* 1 more than its place in the timeline's; 0 if the act always happens */
    int32_t decision;  /* numbers the acts that have a condition or ask, in order of time */
    union {
        struct { /* a camera's move, modify and follow */
            CamPose to;
            int32_t through; /* 1 to pass on into act `next` without stopping */
            int32_t next;
            int32_t actor, height; /* with GIVEN_ACTOR; a height of TIMELINE_NONE is the chest's */
            int32_t turn;          /* or beta= as it was written; neither is wrapped */
            int32_t fov;
        } camera;
        struct { /* acts of actors, images and texts, and every say and ask */
            CinePoint to;
            int32_t ref, beta, anim;
            int32_t asset, text;
            CineRect rect;
            int32_t actor; /* with GIVEN_ACTOR: to face, to walk up to or to stand over. Who asks */
            int32_t stop, turn, body, loops;
            CinePoint at;
            int32_t id;
        } thing;
        struct {
            Layout layout;
            int32_t follow; /* for Timeline_Followed */
        } split;
        struct {
            int32_t effect, asset;
        } change;
        struct {
            int32_t var, value; /* for add and give too; condition.h numbers the variables */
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
    bool is_translated; /* the path is then from the mod's folder, and not from the timeline's */
} TimelineAsset;

typedef struct {
    int32_t is_given; /* 1 if so */
    CinePoint min, max;
} TriggerBox;

typedef struct {
    int32_t slot, distance;
} TriggerNear;

/* A member whose key had a fault is TIMELINE_NONE, except that `once` then counts as yes. */
typedef struct {
    int32_t line; /* 0 without a [trigger] */
    int32_t cube, zone, life;
    int32_t var, value; /* `var` counts as in an act */
    int32_t done_var, once;
    int32_t action; /* 1 if the action key must be pressed */
    TriggerBox box;
    TriggerNear near_to;
    Condition condition;
    bool half_read; /* a line perhaps meant for [trigger] had a fault, so a condition may be missing */
    bool has_value; /* `value` was read without a fault */
} TimelineTrigger;

typedef struct {
    int32_t skippable, bars, controls;
    TimelineTrigger trigger;
    int32_t map;      /* its element */
    int32_t change;   /* the act that changes scene with no condition */
    int32_t duration; /* if no branch is taken */
    TimelineElement *elements;
    TimelineAct *acts; /* by time, ties in file order */
    TimelineAsset *assets;
    Condition *conditions;
    TimelineAnswer *answers;
    TimelinePhrase *phrases;
    char *texts;
    int32_t element_count, act_count, asset_count, condition_count, phrase_count;
} Timeline;

typedef struct { /* what a timeline takes from its mod */
    const ModInfo *mod;
    const Translation *translation; /* may be NULL */
    /* Milliseconds, or 0 for a file that cannot be used. Without it, for=auto is always the reading time. */
    int32_t (*voice_length)(void *user, const char *path, bool is_translated);
    void *user;
} TimelineContext;

/* All three report every fault and return true if there was no error. A refused timeline must not be played,
   but its trigger holds what could be read. Call Timeline_Free either way. Other files are not opened.
   Without a context any variable's name passes, and stands for no variable in particular. */
bool Timeline_ParseIn(Timeline *timeline, const char *text, size_t size, const TimelineContext *context,
                      Faults *faults);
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
/* A `say` with no length, which stops the clock until the player has read it. */
bool Timeline_IsBoxed(const TimelineAct *act);
/* A change_scene with a condition. Once it is taken, no later act happens. */
bool Timeline_IsBranch(const TimelineAct *act);
bool Timeline_HasBranch(const Timeline *timeline);
/* The variable that an act writes, or TIMELINE_NONE. */
int32_t Timeline_Written(const Timeline *timeline, const TimelineAct *act);
/* For the `condition` of an act or an answer. NULL for 0. */
const Condition *Timeline_Condition(const Timeline *timeline, int32_t condition);
const char *Timeline_KindName(ElementKind kind);
const char *Timeline_VerbName(ActVerb verb);

#endif
