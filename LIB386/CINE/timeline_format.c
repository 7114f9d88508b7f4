#include "CINE/timeline_format.h"

enum {
    SCENE_SIDE = 32767, /* a cube is 64 cells of 512 units */
    CAMERA_MARGIN = 16384,
    SCREEN_REACH = 10000
};

#define HEAD(member) offsetof(Timeline, member)
#define PART(member) offsetof(TimelineElement, member)
#define ACT(member) offsetof(TimelineAct, member)
/* clang-format off */
#define RANGE(name, type, offset, given, low, high) \
    {name, type, offset, given, low, high, NULL}
#define KEY(name, type, offset, given) RANGE(name, type, offset, given, 0, 0)
#define CHOICE(name, offset, choices) \
    {name, KEY_CHOICE, offset, 0, 0, 0, choices}
/* clang-format on */
#define END KEY(NULL, KEY_BARE, 0, 0)

#define ACTIVE KEY("active", KEY_SWITCH, PART(active), 0)
#define FOR KEY("for", KEY_SECONDS, ACT(length), GIVEN_FOR)
#define EASE KEY("ease", KEY_EASE, ACT(ease), GIVEN_EASE)
#define ON_SCREEN(name, offset) RANGE(name, KEY_XY, offset, GIVEN_POS, -SCREEN_REACH, SCREEN_REACH)
#define IN_SCENE(name, offset, low) RANGE(name, KEY_XYZ, offset, GIVEN_POS, low, SCENE_SIDE)
#define FILE_PATH(offset, kind) RANGE("path", KEY_ASSET, offset, GIVEN_PATH, kind, kind)
#define LAYER RANGE("layer", KEY_NUMBER, PART(layer), 0, -1000, 1000)
#define VOLUME RANGE("volume", KEY_NUMBER, PART(volume), 0, 0, 100)
#define CAMERA_KEYS                                                                                    \
    RANGE("to", KEY_XYZ, ACT(as.camera.to.at), GIVEN_POS, -CAMERA_MARGIN, SCENE_SIDE + CAMERA_MARGIN), \
        KEY("alpha", KEY_ANGLE, ACT(as.camera.to.alpha), GIVEN_ALPHA),                                 \
        KEY("beta", KEY_ANGLE, ACT(as.camera.to.beta), GIVEN_BETA),                                    \
        KEY("gamma", KEY_ANGLE, ACT(as.camera.to.gamma), GIVEN_GAMMA),                                 \
        RANGE("distance", KEY_NUMBER, ACT(as.camera.to.distance), GIVEN_DISTANCE, 0, 60000)

static const char *const REFS[] = {"global", "local", "map", NULL};
static const char *const ALIGNS[] = {"left", "centre", "right", NULL};
const char *const TIMELINE_WIPES[] = {"fade", "circle", "star", NULL};

const TimelineKey TIMELINE_CUTSCENE_KEYS[] = {KEY("skippable", KEY_SWITCH, HEAD(skippable), 0),
                                              KEY("bars", KEY_SWITCH, HEAD(bars), 0),
                                              KEY("controls", KEY_SWITCH, HEAD(controls), 0), END};

const TimelineKey TIMELINE_TRIGGER_KEYS[] = {
    RANGE("cube", KEY_NUMBER, HEAD(trigger.cube), 0, 0, 254),
    RANGE("zone", KEY_NUMBER, HEAD(trigger.zone), 0, 0, 32767),
    RANGE("var", KEY_NUMBER, HEAD(trigger.var), GIVEN_VAR, 0, TIMELINE_GAME_VARS - 1),
    RANGE("cube_var", KEY_CUBE_VAR, HEAD(trigger.var), GIVEN_CUBE_VAR, 0, TIMELINE_CUBE_VARS - 1),
    RANGE("value", KEY_NUMBER, HEAD(trigger.value), GIVEN_VALUE, -32768, 32767),
    RANGE("life", KEY_NUMBER, HEAD(trigger.life), 0, 0, 99),
    RANGE("done_var", KEY_NUMBER, HEAD(trigger.done_var), 0, 0, TIMELINE_GAME_VARS - 1),
    KEY("once", KEY_SWITCH, HEAD(trigger.once), 0),
    END};

static const TimelineKey MAP[] = {RANGE("cube", KEY_NUMBER, PART(number), GIVEN_NUMBER, 0, 254),
                                  KEY("preload", KEY_SWITCH, PART(preload), 0), IN_SCENE("pos", PART(pos), 0),
                                  ACTIVE, END};

static const TimelineKey ACTOR[] = {RANGE("slot", KEY_NUMBER, PART(slot), GIVEN_SLOT, 0, 99),
                                    RANGE("entity", KEY_NUMBER, PART(number), GIVEN_NUMBER, 0, 32767),
                                    KEY("beta", KEY_ANGLE, PART(beta), GIVEN_BETA),
                                    IN_SCENE("pos", PART(pos), 0),
                                    ACTIVE,
                                    END};

static const TimelineKey IMAGE[] = {FILE_PATH(PART(asset), ASSET_IMAGE),
                                    KEY("rect", KEY_RECT, PART(rect), GIVEN_RECT),
                                    ON_SCREEN("pos", PART(pos)),
                                    LAYER,
                                    ACTIVE,
                                    END};

static const TimelineKey TEXT[] = {KEY("text", KEY_TEXT, PART(text), GIVEN_TEXT),
                                   RANGE("width", KEY_NUMBER, PART(width), GIVEN_NUMBER, 16, SCREEN_REACH),
                                   CHOICE("align", PART(align), ALIGNS),
                                   KEY("colour", KEY_COLOUR, PART(colour), 0),
                                   ON_SCREEN("pos", PART(pos)),
                                   LAYER,
                                   ACTIVE,
                                   END};

static const TimelineKey MUSIC[] = {FILE_PATH(PART(asset), ASSET_AUDIO),
                                    RANGE("track", KEY_NUMBER, PART(number), GIVEN_NUMBER, 0, 255), VOLUME,
                                    ACTIVE, END};

static const TimelineKey SOUND[] = {FILE_PATH(PART(asset), ASSET_AUDIO),
                                    RANGE("sample", KEY_NUMBER, PART(number), GIVEN_NUMBER, 0, 32767),
                                    RANGE("loops", KEY_NUMBER, PART(loops), 0, 0, 999),
                                    VOLUME,
                                    ACTIVE,
                                    END};

const TimelineKey *const TIMELINE_ELEMENT_KEYS[ELEMENT_KINDS] = {NULL, NULL, NULL, MAP, ACTOR,
                                                                 IMAGE, TEXT, MUSIC, SOUND};

static const TimelineKey NOTHING[] = {END};
static const TimelineKey CAMERA_MOVE[] = {CAMERA_KEYS, FOR, EASE,
                                          KEY("through", KEY_SWITCH, ACT(as.camera.through), 0), END};
static const TimelineKey CAMERA_MODIFY[] = {CAMERA_KEYS, END};
static const TimelineKey CAMERA_FOLLOW[] = {KEY("actor", KEY_ACTOR, ACT(as.camera.actor), GIVEN_ACTOR), FOR,
                                            EASE, END};
static const TimelineKey CAMERA_RELEASE[] = {KEY("cut", KEY_BARE, 0, GIVEN_CUT), END};

static const TimelineKey ACTOR_MOVE[] = {IN_SCENE("to", ACT(as.thing.to), -SCENE_SIDE),
                                         FOR,
                                         EASE,
                                         CHOICE("ref", ACT(as.thing.ref), REFS),
                                         KEY("beta", KEY_ANGLE, ACT(as.thing.beta), GIVEN_BETA),
                                         RANGE("anim", KEY_NUMBER, ACT(as.thing.anim), GIVEN_ANIM, 0, 65535),
                                         END};
static const TimelineKey ACTOR_ACTION[] = {
    RANGE("anim", KEY_NUMBER, ACT(as.thing.anim), GIVEN_ANIM, 0, 65535), END};
static const TimelineKey ACTOR_MODIFY[] = {KEY("spawn", KEY_BARE, 0, GIVEN_SPAWN),
                                           KEY("kill", KEY_BARE, 0, GIVEN_KILL),
                                           IN_SCENE("pos", ACT(as.thing.to), -SCENE_SIDE),
                                           CHOICE("ref", ACT(as.thing.ref), REFS),
                                           KEY("beta", KEY_ANGLE, ACT(as.thing.beta), GIVEN_BETA),
                                           END};

static const TimelineKey SCREEN_MOVE[] = {ON_SCREEN("to", ACT(as.thing.to)), FOR, EASE, END};
static const TimelineKey IMAGE_MODIFY[] = {FILE_PATH(ACT(as.thing.asset), ASSET_IMAGE),
                                           KEY("rect", KEY_RECT, ACT(as.thing.rect), GIVEN_RECT),
                                           ON_SCREEN("pos", ACT(as.thing.to)), END};
static const TimelineKey TEXT_MODIFY[] = {KEY("text", KEY_TEXT, ACT(as.thing.text), GIVEN_TEXT),
                                          ON_SCREEN("pos", ACT(as.thing.to)), END};

static const TimelineKey CHANGE_SCENE[] = {CHOICE("effect", ACT(as.change.effect), TIMELINE_WIPES), FOR,
                                           FILE_PATH(ACT(as.change.asset), ASSET_SCENE), END};
static const TimelineKey SPLIT[] = {
    KEY("layout", KEY_LAYOUT, ACT(as.split.layout.kind), GIVEN_LAYOUT),
    RANGE("columns", KEY_NUMBER, ACT(as.split.layout.columns), 0, 1, LAYOUT_MAX_VIEWS),
    RANGE("rows", KEY_NUMBER, ACT(as.split.layout.rows), 0, 1, LAYOUT_MAX_VIEWS),
    RANGE("aux", KEY_NUMBER, ACT(as.split.layout.aux), 0, 0, LAYOUT_MAX_VIEWS),
    KEY("follow", KEY_ACTORS, ACT(as.split.follow), GIVEN_ACTOR),
    END};
static const TimelineKey SET[] = {
    RANGE("var", KEY_NUMBER, ACT(as.set.var), GIVEN_VAR, 0, TIMELINE_GAME_VARS - 1),
    RANGE("cube_var", KEY_CUBE_VAR, ACT(as.set.var), GIVEN_CUBE_VAR, 0, TIMELINE_CUBE_VARS - 1),
    RANGE("value", KEY_NUMBER, ACT(as.set.value), GIVEN_VALUE, -32768, 32767), END};

const TimelineForm TIMELINE_FORMS[] = {
    {ELEMENT_CAMERA, VERB_MOVE, CAMERA_MOVE, GIVEN_CHANNELS, "to=, alpha=, beta=, gamma= or distance="},
    {ELEMENT_CAMERA, VERB_MODIFY, CAMERA_MODIFY, GIVEN_CHANNELS, "to=, alpha=, beta=, gamma= or distance="},
    {ELEMENT_CAMERA, VERB_FOLLOW, CAMERA_FOLLOW, GIVEN_ACTOR, "actor="},
    {ELEMENT_CAMERA, VERB_RELEASE, CAMERA_RELEASE, 0, NULL},
    {ELEMENT_ACTOR, VERB_MOVE, ACTOR_MOVE, GIVEN_POS | GIVEN_BETA, "to= or beta="},
    {ELEMENT_ACTOR, VERB_ACTION, ACTOR_ACTION, GIVEN_ANIM, "anim="},
    {ELEMENT_ACTOR, VERB_MODIFY, ACTOR_MODIFY, GIVEN_SPAWN | GIVEN_KILL | GIVEN_POS | GIVEN_BETA,
     "spawn, kill, pos= or beta="},
    {ELEMENT_IMAGE, VERB_MOVE, SCREEN_MOVE, GIVEN_POS, "to="},
    {ELEMENT_IMAGE, VERB_MODIFY, IMAGE_MODIFY, GIVEN_PATH | GIVEN_RECT | GIVEN_POS, "path=, rect= or pos="},
    {ELEMENT_TEXT, VERB_MOVE, SCREEN_MOVE, GIVEN_POS, "to="},
    {ELEMENT_TEXT, VERB_MODIFY, TEXT_MODIFY, GIVEN_TEXT | GIVEN_POS, "text= or pos="},
    {ELEMENT_MUSIC, VERB_PLAY, NOTHING, 0, NULL},
    {ELEMENT_MUSIC, VERB_STOP, NOTHING, 0, NULL},
    {ELEMENT_SOUND, VERB_PLAY, NOTHING, 0, NULL},
    {ELEMENT_SOUND, VERB_STOP, NOTHING, 0, NULL},
    {ELEMENT_SCREEN, VERB_CHANGE_SCENE, CHANGE_SCENE, 0, NULL},
    {ELEMENT_SCREEN, VERB_SPLIT, SPLIT, GIVEN_LAYOUT, "layout="},
    {ELEMENT_GAME, VERB_SET, SET, GIVEN_VAR | GIVEN_CUBE_VAR, "var= or cube_var="},
    {ELEMENT_GAME, VERB_WAIT, NOTHING, 0, NULL},
    {ELEMENT_KINDS, VERB_COUNT, NULL, 0, NULL}};
