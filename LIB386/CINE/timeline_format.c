#include "CINE/timeline_format.h"

enum {
    SCENE_SIDE = 32767, /* a cube is 64 cells of 512 units */
    CAMERA_MARGIN = 16384,
    SCREEN_REACH = 10000,
    LAST_BODY = 254, /* 255 is the engine's "none" */
    STRONGEST_SHAKE = 2000
};

#define HEAD(member) offsetof(Timeline, member)
#define PART(member) offsetof(TimelineElement, member)
#define ACT(member) offsetof(TimelineAct, member)
/* clang-format off */
#define RANGE(name, type, offset, given, low, high) \
    {name, type, offset, given, low, high, 0, NULL}
#define KEY(name, type, offset, given) RANGE(name, type, offset, given, 0, 0)
#define CHOICE(name, offset, given, choices) \
    {name, KEY_CHOICE, offset, given, 0, 0, 0, choices}
#define PLACE(name, offset, actor, given, low, high) \
    {name, KEY_PLACE, offset, given, low, high, actor, NULL}
#define HEADING(name, offset, written) \
    {name, KEY_HEADING, offset, GIVEN_BETA, 0, 0, written, NULL}
/* clang-format on */
#define END KEY(NULL, KEY_BARE, 0, 0)

#define ACTIVE KEY("active", KEY_SWITCH, PART(active), 0)
#define FOR KEY("for", KEY_SECONDS, ACT(length), GIVEN_FOR)
#define IF KEY("if", KEY_CONDITION, ACT(condition), 0)
#define ID(offset) KEY("id", KEY_WORD, offset, 0)
#define VOICE(offset) RANGE("voice", KEY_ASSET, offset, GIVEN_PATH, ASSET_AUDIO, ASSET_AUDIO)
#define EASE KEY("ease", KEY_EASE, ACT(ease), GIVEN_EASE)
#define ON_SCREEN(name, offset) RANGE(name, KEY_XY, offset, GIVEN_POS, -SCREEN_REACH, SCREEN_REACH)
#define IN_SCENE(name, offset, low) RANGE(name, KEY_XYZ, offset, GIVEN_POS, low, SCENE_SIDE)
#define FILE_PATH(offset, kind) RANGE("path", KEY_ASSET, offset, GIVEN_PATH, kind, kind)
#define LAYER RANGE("layer", KEY_NUMBER, PART(layer), GIVEN_LAYER, -1000, 1000)
#define VOLUME RANGE("volume", KEY_NUMBER, PART(volume), 0, 0, 100)
#define BODY(offset) RANGE("body", KEY_NUMBER, offset, GIVEN_BODY, 0, LAST_BODY)
#define IN_SIGHT(name, offset, actor, given) \
    PLACE(name, offset, actor, given, -CAMERA_MARGIN, SCENE_SIDE + CAMERA_MARGIN)
#define STANDS_AT IN_SIGHT("at", PART(at.point), PART(at.actor), GIVEN_AT)
#define GOES_TO IN_SIGHT("at", ACT(as.thing.at), ACT(as.thing.actor), GIVEN_AT)
#define HEIGHT RANGE("height", KEY_NUMBER, ACT(as.camera.height), GIVEN_NUMBER, 0, SCENE_SIDE)
#define CAMERA_KEYS                                                        \
    IN_SIGHT("to", ACT(as.camera.to.at), ACT(as.camera.actor), GIVEN_POS), \
        KEY("alpha", KEY_ANGLE, ACT(as.camera.to.alpha), GIVEN_ALPHA),     \
        HEADING("beta", ACT(as.camera.to.beta), ACT(as.camera.turn)),      \
        KEY("gamma", KEY_ANGLE, ACT(as.camera.to.gamma), GIVEN_GAMMA),     \
        RANGE("distance", KEY_NUMBER, ACT(as.camera.to.distance), GIVEN_DISTANCE, 0, 60000)
#define MORE_CAMERA_KEYS                                            \
    HEIGHT, KEY("turn", KEY_TURN, ACT(as.camera.turn), GIVEN_TURN), \
        KEY("fov", KEY_FOV, ACT(as.camera.fov), GIVEN_LEVEL)
#define CAMERA_NEEDS \
    GIVEN_CHANNELS | GIVEN_TURN | GIVEN_LEVEL, "to=, alpha=, beta=, gamma=, distance=, turn= or fov="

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
    RANGE("box", KEY_BOX, HEAD(trigger.box), 0, -CAMERA_MARGIN, SCENE_SIDE + CAMERA_MARGIN),
    KEY("near", KEY_NEAR, HEAD(trigger.near_to), 0),
    KEY("action", KEY_SWITCH, HEAD(trigger.action), 0),
    KEY("if", KEY_CONDITION, HEAD(trigger.condition), 0),
    END};

static const TimelineKey MAP[] = {RANGE("cube", KEY_NUMBER, PART(number), GIVEN_NUMBER, 0, 254),
                                  KEY("preload", KEY_SWITCH, PART(preload), 0), IN_SCENE("pos", PART(pos), 0),
                                  ACTIVE, END};

static const TimelineKey ACTOR[] = {RANGE("slot", KEY_NUMBER, PART(slot), GIVEN_SLOT, 0, 99),
                                    RANGE("entity", KEY_NUMBER, PART(number), GIVEN_NUMBER, 0, 32767),
                                    KEY("beta", KEY_ANGLE, PART(beta), GIVEN_BETA),
                                    IN_SCENE("pos", PART(pos), 0),
                                    BODY(PART(body)),
                                    RANGE("ink", KEY_NUMBER, PART(ink), 0, 0, 15),
                                    ACTIVE,
                                    END};

static const TimelineKey IMAGE[] = {FILE_PATH(PART(asset), ASSET_IMAGE),
                                    KEY("rect", KEY_RECT, PART(rect), GIVEN_RECT),
                                    ON_SCREEN("pos", PART(pos)),
                                    STANDS_AT,
                                    LAYER,
                                    ACTIVE,
                                    END};

static const TimelineKey TEXT[] = {KEY("text", KEY_TEXT, PART(text), GIVEN_TEXT),
                                   RANGE("width", KEY_NUMBER, PART(width), GIVEN_NUMBER, 16, SCREEN_REACH),
                                   CHOICE("align", PART(align), GIVEN_ALIGN, ALIGNS),
                                   KEY("colour", KEY_COLOUR, PART(colour), 0),
                                   ID(PART(id)),
                                   ON_SCREEN("pos", PART(pos)),
                                   STANDS_AT,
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

/* Its answers, and their if.N, are read in timeline_choice.c. */
static const TimelineKey CHOICE_KEYS[] = {
    KEY("text", KEY_TEXT, PART(text), GIVEN_TEXT),
    KEY("var", KEY_VAR, PART(choice.var), GIVEN_VAR),
    RANGE("default", KEY_NUMBER, PART(choice.fallback), GIVEN_VALUE, VAR_LOWEST, VAR_HIGHEST),
    KEY("actor", KEY_WORD, PART(at.actor), 0),
    VOICE(PART(asset)),
    ID(PART(id)),
    END};

static const TimelineKey NOTHING[] = {END};
static const TimelineKey ONLY_IF[] = {IF, END};

const TimelineKey *const TIMELINE_ELEMENT_KEYS[ELEMENT_KINDS] = {NOTHING, NULL, NULL, MAP, ACTOR,
                                                                 IMAGE, TEXT, MUSIC, SOUND, CHOICE_KEYS};

static const TimelineKey CAMERA_MOVE[] = {
    CAMERA_KEYS, FOR, EASE, KEY("through", KEY_SWITCH, ACT(as.camera.through), 0), MORE_CAMERA_KEYS, END};
static const TimelineKey CAMERA_MODIFY[] = {CAMERA_KEYS, MORE_CAMERA_KEYS, END};
static const TimelineKey CAMERA_FOLLOW[] = {KEY("actor", KEY_ACTOR, ACT(as.camera.actor), GIVEN_ACTOR), FOR,
                                            EASE, HEIGHT, END};
static const TimelineKey CAMERA_SHAKE[] = {
    RANGE("amount", KEY_NUMBER, ACT(as.amount), GIVEN_NUMBER, 0, STRONGEST_SHAKE), FOR, END};
static const TimelineKey CAMERA_RELEASE[] = {KEY("cut", KEY_BARE, 0, GIVEN_CUT), END};

static const TimelineKey ACTOR_MOVE[] = {
    PLACE("to", ACT(as.thing.to), ACT(as.thing.actor), GIVEN_POS, -SCENE_SIDE, SCENE_SIDE),
    FOR,
    EASE,
    CHOICE("ref", ACT(as.thing.ref), 0, REFS),
    KEY("beta", KEY_ANGLE, ACT(as.thing.beta), GIVEN_BETA),
    RANGE("anim", KEY_NUMBER, ACT(as.thing.anim), GIVEN_ANIM, 0, 65535),
    RANGE("stop", KEY_NUMBER, ACT(as.thing.stop), GIVEN_NUMBER, 0, SCENE_SIDE),
    KEY("turn", KEY_TURN, ACT(as.thing.turn), GIVEN_TURN),
    END};
static const TimelineKey ACTOR_FACE[] = {KEY("actor", KEY_ACTOR, ACT(as.thing.actor), GIVEN_ACTOR), FOR, EASE,
                                         END};
static const TimelineKey ACTOR_ACTION[] = {
    RANGE("anim", KEY_NUMBER, ACT(as.thing.anim), GIVEN_ANIM, 0, 65535),
    RANGE("loops", KEY_NUMBER, ACT(as.thing.loops), GIVEN_LOOPS, 0, 999), BODY(ACT(as.thing.body)), END};
static const TimelineKey ACTOR_MODIFY[] = {KEY("spawn", KEY_BARE, 0, GIVEN_SPAWN),
                                           KEY("kill", KEY_BARE, 0, GIVEN_KILL),
                                           IN_SCENE("pos", ACT(as.thing.to), -SCENE_SIDE),
                                           CHOICE("ref", ACT(as.thing.ref), 0, REFS),
                                           KEY("beta", KEY_ANGLE, ACT(as.thing.beta), GIVEN_BETA),
                                           BODY(ACT(as.thing.body)),
                                           END};

static const TimelineKey SCREEN_MOVE[] = {ON_SCREEN("to", ACT(as.thing.to)), FOR, EASE, END};
static const TimelineKey IMAGE_MODIFY[] = {FILE_PATH(ACT(as.thing.asset), ASSET_IMAGE),
                                           KEY("rect", KEY_RECT, ACT(as.thing.rect), GIVEN_RECT),
                                           ON_SCREEN("pos", ACT(as.thing.to)), GOES_TO, END};
static const TimelineKey TEXT_MODIFY[] = {KEY("text", KEY_TEXT, ACT(as.thing.text), GIVEN_TEXT),
                                          ON_SCREEN("pos", ACT(as.thing.to)), GOES_TO, ID(ACT(as.thing.id)),
                                          END};
static const TimelineKey SAY[] = {KEY("text", KEY_TEXT, ACT(as.thing.text), GIVEN_TEXT),
                                  VOICE(ACT(as.thing.asset)),
                                  ID(ACT(as.thing.id)),
                                  KEY("for", KEY_LENGTH, ACT(length), GIVEN_FOR),
                                  IF,
                                  END};

static const TimelineKey MUSIC_STOP[] = {FOR, END};

static const TimelineKey FADE[] = {RANGE("to", KEY_PERCENT, ACT(as.amount), GIVEN_LEVEL, 0, 100), FOR, EASE,
                                   END};
static const TimelineKey CHANGE_SCENE[] = {CHOICE("effect", ACT(as.change.effect), 0, TIMELINE_WIPES), FOR,
                                           FILE_PATH(ACT(as.change.asset), ASSET_SCENE), IF, END};
static const TimelineKey SPLIT[] = {
    KEY("layout", KEY_LAYOUT, ACT(as.split.layout.kind), GIVEN_LAYOUT),
    RANGE("columns", KEY_NUMBER, ACT(as.split.layout.columns), 0, 1, LAYOUT_MAX_VIEWS),
    RANGE("rows", KEY_NUMBER, ACT(as.split.layout.rows), 0, 1, LAYOUT_MAX_VIEWS),
    RANGE("aux", KEY_NUMBER, ACT(as.split.layout.aux), 0, 0, LAYOUT_MAX_VIEWS),
    KEY("follow", KEY_ACTORS, ACT(as.split.follow), GIVEN_ACTOR),
    END};
static const TimelineKey SET[] = {
    KEY("var", KEY_VAR, ACT(as.set.var), GIVEN_VAR),
    RANGE("cube_var", KEY_CUBE_VAR, ACT(as.set.var), GIVEN_CUBE_VAR, 0, TIMELINE_CUBE_VARS - 1),
    RANGE("value", KEY_NUMBER, ACT(as.set.value), GIVEN_VALUE, VAR_LOWEST, VAR_HIGHEST), IF, END};
static const TimelineKey GIVE[] = {KEY("item", KEY_ITEM, ACT(as.set.var), GIVEN_VAR),
                                   RANGE("count", KEY_NUMBER, ACT(as.set.value), GIVEN_VALUE, -999, 999), IF,
                                   END};

const TimelineForm TIMELINE_FORMS[] = {
    {ELEMENT_CAMERA, VERB_MOVE, CAMERA_MOVE, CAMERA_NEEDS},
    {ELEMENT_CAMERA, VERB_MODIFY, CAMERA_MODIFY, CAMERA_NEEDS},
    {ELEMENT_CAMERA, VERB_FOLLOW, CAMERA_FOLLOW, GIVEN_ACTOR, "actor="},
    {ELEMENT_CAMERA, VERB_RELEASE, CAMERA_RELEASE, 0, NULL},
    {ELEMENT_CAMERA, VERB_SHAKE, CAMERA_SHAKE, 0, NULL},
    {ELEMENT_ACTOR, VERB_MOVE, ACTOR_MOVE, GIVEN_POS | GIVEN_BETA | GIVEN_TURN, "to=, beta= or turn="},
    {ELEMENT_ACTOR, VERB_ACTION, ACTOR_ACTION, GIVEN_ANIM | GIVEN_BODY, "anim= or body="},
    {ELEMENT_ACTOR, VERB_MODIFY, ACTOR_MODIFY, GIVEN_SPAWN | GIVEN_KILL | GIVEN_POS | GIVEN_BETA | GIVEN_BODY,
     "spawn, kill, pos=, beta= or body="},
    {ELEMENT_ACTOR, VERB_FACE, ACTOR_FACE, GIVEN_ACTOR, "actor="},
    {ELEMENT_ACTOR, VERB_SAY, SAY, GIVEN_TEXT, "text="},
    {ELEMENT_CHOICE, VERB_ASK, ONLY_IF, 0, NULL},
    {ELEMENT_IMAGE, VERB_MOVE, SCREEN_MOVE, GIVEN_POS, "to="},
    {ELEMENT_IMAGE, VERB_MODIFY, IMAGE_MODIFY, GIVEN_PATH | GIVEN_RECT | GIVEN_POS | GIVEN_AT,
     "path=, rect=, pos= or at="},
    {ELEMENT_TEXT, VERB_MOVE, SCREEN_MOVE, GIVEN_POS, "to="},
    {ELEMENT_TEXT, VERB_MODIFY, TEXT_MODIFY, GIVEN_TEXT | GIVEN_POS | GIVEN_AT, "text=, pos= or at="},
    {ELEMENT_MUSIC, VERB_PLAY, NOTHING, 0, NULL},
    {ELEMENT_MUSIC, VERB_STOP, MUSIC_STOP, 0, NULL},
    {ELEMENT_SOUND, VERB_PLAY, NOTHING, 0, NULL},
    {ELEMENT_SOUND, VERB_STOP, NOTHING, 0, NULL},
    {ELEMENT_SCREEN, VERB_CHANGE_SCENE, CHANGE_SCENE, 0, NULL},
    {ELEMENT_SCREEN, VERB_SPLIT, SPLIT, GIVEN_LAYOUT, "layout="},
    {ELEMENT_SCREEN, VERB_FADE, FADE, GIVEN_LEVEL, "to="},
    {ELEMENT_GAME, VERB_SET, SET, GIVEN_VAR | GIVEN_CUBE_VAR, "var= or cube_var="},
    {ELEMENT_GAME, VERB_ADD, SET, GIVEN_VAR | GIVEN_CUBE_VAR, "var= or cube_var="},
    {ELEMENT_GAME, VERB_GIVE, GIVE, GIVEN_VAR, "item="},
    {ELEMENT_GAME, VERB_SAY, SAY, GIVEN_TEXT, "text="},
    {ELEMENT_GAME, VERB_WAIT, ONLY_IF, 0, NULL},
    {ELEMENT_GAME, VERB_ENABLE, ONLY_IF, 0, NULL},
    {ELEMENT_GAME, VERB_DISABLE, ONLY_IF, 0, NULL},
    {ELEMENT_KINDS, VERB_COUNT, NULL, 0, NULL}};
