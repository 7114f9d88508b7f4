/* An act's defaults, and the rules that hold between its keys. */
#include "CINE/timeline_reader.h"

#include <stdlib.h>

enum {
    CELL_UNITS = 512,
    SCENE_CELLS = 64,
    FOLLOW_GLIDE = 500,
    FACE_LENGTH = 400,
    SHAKE_LENGTH = 500,
    SHAKE_AMOUNT = 100,
    WIPE_LENGTH = 1000, /* of a change_scene and of a fade */
    TALKING_DISTANCE = 800
};

static void default_length(TimelineAct *act, int32_t length) {
    if (!(act->given & GIVEN_FOR))
        act->length = length;
}

static void default_glide(TimelineAct *act, int32_t length) {
    default_length(act, length);
    if (!(act->given & GIVEN_EASE))
        act->ease.kind = EASE_SMOOTH;
}

static void finish_turn(TimelineReader *reader, TimelineAct *act) {
    if (!(act->given & GIVEN_TURN))
        return;
    if (act->given & GIVEN_BETA)
        READER_ERROR(reader, "give beta or turn, not both");
    act->given |= GIVEN_BETA;
}

static void finish_camera_act(TimelineReader *reader, TimelineAct *act) {
    if (act->verb == VERB_SHAKE) {
        default_length(act, SHAKE_LENGTH);
        act->as.amount = act->given & GIVEN_NUMBER ? act->as.amount : SHAKE_AMOUNT;
        return;
    }
    finish_turn(reader, act);
    act->as.camera.next = TIMELINE_NONE;
    if (!(act->given & GIVEN_NUMBER))
        act->as.camera.height = TIMELINE_NONE;
    else if (!(act->given & GIVEN_ACTOR))
        READER_ERROR(reader, "height goes together with to=ACTOR");
    if (act->verb == VERB_FOLLOW) {
        act->given |= GIVEN_POS;
        default_glide(act, FOLLOW_GLIDE);
    }
}

static void finish_meeting(TimelineReader *reader, TimelineAct *act) {
    if (act->as.thing.actor == act->element)
        READER_ERROR(reader, "'%s' cannot %s itself", Reader_Name(reader, act->element),
                     act->verb == VERB_FACE ? "face" : "walk up to");
    if (act->as.thing.ref != REF_GLOBAL)
        READER_ERROR(reader, "ref goes together with to=x,y,z, not with an actor");
    if (!(act->given & GIVEN_NUMBER))
        act->as.thing.stop = TALKING_DISTANCE;
    if (act->verb == VERB_FACE) {
        act->given |= GIVEN_BETA;
        default_glide(act, FACE_LENGTH);
    }
}

static void finish_actor_act(TimelineReader *reader, TimelineAct *act) {
    CinePoint *to = &act->as.thing.to;
    finish_turn(reader, act);
    if (act->given & GIVEN_ACTOR)
        finish_meeting(reader, act);
    else if (act->given & GIVEN_NUMBER)
        READER_ERROR(reader, "stop goes together with to=ACTOR");
    if ((act->given & GIVEN_LOOPS) && !(act->given & GIVEN_ANIM))
        READER_ERROR(reader, "loops goes together with anim");
    if (act->as.thing.ref == REF_MAP) {
        if (to->x >= SCENE_CELLS || to->y >= SCENE_CELLS || to->z >= SCENE_CELLS)
            READER_ERROR(reader, "with ref=map, a position is in cells, from 0 to %d", SCENE_CELLS - 1);
        *to = (CinePoint){to->x * CELL_UNITS, to->y * CELL_UNITS, to->z * CELL_UNITS};
    }
    if (act->as.thing.ref != REF_LOCAL && (to->x < 0 || to->y < 0 || to->z < 0))
        READER_ERROR(reader, "a position in the scene is never negative; did you mean 'ref=local'?");
    if ((act->given & GIVEN_SPAWN) && (act->given & GIVEN_KILL))
        READER_ERROR(reader, "give spawn or kill, not both");
    if ((act->given & GIVEN_KILL) && reader->timeline->elements[act->element].slot == 0)
        READER_ERROR(reader, "the hero cannot be killed; disable hides him");
}

static void finish_split(TimelineReader *reader, const TimelineAct *act) {
    const Layout layout = act->as.split.layout;
    const char *why = Layout_Check(layout);
    const unsigned char *followed = (const unsigned char *)reader->texts.bytes + act->as.split.follow;
    if (why)
        READER_ERROR(reader, "%s", why);
    else if (layout.kind != LAYOUT_VORONOI && followed[0] > Layout_Count(layout))
        READER_ERROR(reader, "follow names more actors than the layout has views");
    for (int view = 1; layout.kind == LAYOUT_VORONOI && view <= followed[0]; view++)
        if (followed[view] && reader->timeline->elements[followed[view]].kind == ELEMENT_CAMERA)
            READER_ERROR(reader, "a voronoi split follows actors, and '%s' is a camera",
                         Reader_Name(reader, followed[view]));
}

void Reader_FinishAct(TimelineReader *reader, TimelineAct *act) {
    const TimelineElement *element = &reader->timeline->elements[act->element];
    if (element->kind == ELEMENT_TEXT && (act->given & GIVEN_TEXT) && reader->texts.bytes[act->as.thing.text])
        Reader_Translate(reader, reader->texts.bytes + act->as.thing.id, &act->as.thing.text, PHRASE_SHOWN,
                         NULL);
    if (act->verb == VERB_SAY) {
        Reader_FinishSay(reader, act);
    } else if (element->kind == ELEMENT_CHOICE && act->verb != VERB_ASK) {
        READER_ERROR(reader, "a choice is only asked; to leave it out, give its ask an if=");
    } else if (element->kind == ELEMENT_ACTOR) {
        finish_actor_act(reader, act);
    } else if (element->kind == ELEMENT_CAMERA) {
        finish_camera_act(reader, act);
    } else if (element->kind == ELEMENT_MUSIC && act->verb != VERB_ENABLE) {
        act->given |= GIVEN_LEVEL;
    } else if (act->verb == VERB_FADE) {
        default_length(act, WIPE_LENGTH);
    } else if (act->verb == VERB_CHANGE_SCENE) {
        default_length(act, WIPE_LENGTH);
        act->as.change.asset = act->given & GIVEN_PATH ? act->as.change.asset : TIMELINE_NONE;
    } else if (act->verb == VERB_SPLIT) {
        finish_split(reader, act);
    } else if (act->verb == VERB_SET || act->verb == VERB_ADD) {
        Reader_CheckVariable(reader, act->given,
                             act->verb == VERB_ADD ? abs(act->as.set.value) : act->as.set.value);
    } else if (act->verb == VERB_GIVE) {
        act->as.set.value = act->given & GIVEN_VALUE ? act->as.set.value : 1;
    } else if ((act->given & GIVEN_AT) && !(element->given & GIVEN_AT)) {
        READER_ERROR(reader,
                     "'%s' lies on the screen; give its section on line %d an 'at' to stand it in the world",
                     Reader_Name(reader, act->element), element->line);
    }
}
