#include "CINE/cutscene/scripts.h"

#include "CINE/cutscene/story.h"
#include "CINE/cutscene/triggers.h"
#include "CINE/fixed.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    bool is_held;
    bool asks_again; /* it was saved before its cutscene began */
    bool is_astray;
    int32_t at, start;
} ActorScripts;

static ActorScripts s_actors[SCRIPTS_SLOTS], s_kept[SCRIPTS_SLOTS];
static const ActorScripts *s_held_for_chain;

void Scripts_Forget(void) {
    memset(s_actors, 0, sizeof s_actors);
    s_held_for_chain = NULL;
}

void Scripts_HoldForChain(int32_t slot) {
    s_held_for_chain = slot >= 0 && s_actors[slot].is_held ? &s_actors[slot] : NULL;
}

bool Scripts_IsOneHeldForChain(void) {
    return s_held_for_chain != NULL;
}

static bool is_opcode(const LifeScript *script, int32_t at) {
    return at >= 0 && at < script->size && script->bytes[at] == SCRIPTS_OPCODE;
}

bool Scripts_Waits(int32_t slot, LifeScript *script) {
    ActorScripts *actor = &s_actors[slot];
    if (actor->is_held) {
        if (actor == s_held_for_chain || Triggers_IsAsked(slot))
            return true;
        actor->is_held = false;
        if (actor->start == script->start && is_opcode(script, actor->at)) {
            script->at = actor->at;
            if (!actor->asks_again)
                return false;
        }
    }
    if (!is_opcode(script, script->at) || !Triggers_Ask(slot))
        return false;
    *actor = (ActorScripts){
        .is_held = true, .at = script->at, .start = script->start, .is_astray = actor->is_astray};
    return true;
}

bool Scripts_IsAstray(int32_t slot) {
    return s_actors[slot].is_astray;
}

void Scripts_SetAstray(int32_t slot, bool is_astray) {
    s_actors[slot].is_astray = is_astray;
}

bool Scripts_WouldCircle(Stance stance, CinePoint point, int32_t walking_speed, int32_t turning_speed) {
    enum {
        UNITS_PER_RADIAN = 652,
        NEAR_ENOUGH = 250 /* half of the game's own reach, since a walk's speed varies from step to step */
    };
    if (turning_speed <= 0)
        return true;
    const int64_t radius = llabs(walking_speed) * UNITS_PER_RADIAN / turning_speed;
    const int32_t off_course =
        Angle_Arc(stance.beta, Angle_Heading(point.x - stance.at.x, point.z - stance.at.z));
    const int32_t to_centre = stance.beta + (off_course > 0 ? ANGLE_TURN / 4 : -ANGLE_TURN / 4);
    const int32_t reach = Fixed_Clamp(radius, 0, 1 << 20);
    const CinePoint centre = {stance.at.x + Fixed_Scale(reach, Angle_Sin(to_centre)), point.y,
                              stance.at.z + Fixed_Scale(reach, Angle_Cos(to_centre))};
    return CinePoint_Distance(centre, point) < reach - NEAR_ENOUGH;
}

void Scripts_Keep(void) {
    memcpy(s_kept, s_actors, sizeof s_kept);
}

void Scripts_NoteAndRestore(void) {
    for (int32_t slot = 0; slot < SCRIPTS_SLOTS; slot++) {
        const ActorScripts *actor = &s_actors[slot];
        const int32_t asks = actor->asks_again || Triggers_IsAsked(slot) ? 1 : 0;
        /* A chain that leaves the cube leaves its script behind, when it is watched too. */
        if (actor->is_held && !(actor == s_held_for_chain && Story_Rest().name))
            Story_Note((Note){NOTE_SCRIPT, "", {slot, actor->at, actor->start, asks}});
        if (actor->is_astray)
            Story_Note((Note){NOTE_ASTRAY, "", {slot}});
    }
    memcpy(s_actors, s_kept, sizeof s_actors);
}

void Scripts_TakeNotes(void) {
    SavedState *notes = Story_Notes();
    for (int32_t slot = 0; slot < SCRIPTS_SLOTS; slot++) {
        const Note *held = SavedState_Find(notes, (Note){NOTE_SCRIPT, "", {slot}});
        if (held)
            s_actors[slot] = (ActorScripts){.is_held = true,
                                            .at = held->numbers[1],
                                            .start = held->numbers[2],
                                            .asks_again = held->numbers[3] != 0};
        s_actors[slot].is_astray = SavedState_Find(notes, (Note){NOTE_ASTRAY, "", {slot}}) != NULL;
    }
    SavedState_RemoveAll(notes, NOTE_SCRIPT);
    SavedState_RemoveAll(notes, NOTE_ASTRAY);
}
