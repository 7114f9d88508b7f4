/* Life and Track bytecode, the events of motions, and impacts. */
#include "island/formats.h"

#include <assert.h>
#include <string.h>

/* The opcodes that give a Life script its shape. */
enum {
    OP_END = 0, /* in a Life script this stops it for good */
    OP_RETURN = 11,
    OP_IF = 12,
    OP_EACH_TIME = 13,
    OP_ONCE = 14,
    OP_ELSE = 15,
    OP_STATE = 32,
    OP_END_STATE = 35,
    OP_EITHER = 55,
    OP_SWITCH = 113,
    OP_OR_CASE = 114,
    OP_CASE = 115,
    OP_BREAK = 117
};

static const struct {
    uint8_t opcode;
    bool is_condition;
    const char *operands;
} codes[STEP_KIND_COUNT] = {
#define CONDITION(name, opcode, operands) [name] = {opcode, true, operands},
#define STEP(name, opcode, operands) [name] = {opcode, false, operands},
#include "world/steps.h"
};

typedef struct {
    Blob *out;
    int32_t start;         /* of the script, in `out` */
    Blob *saved;           /* a size and an offset for all that the engine rewrites as it runs */
    const WorldCube *cube; /* NULL while a script is only measured */
    int slot;
    const Step *mark; /* the step whose offset is wanted */
    int32_t mark_offset;
} Writer;

/* Jumps that wait to be told where they go. */
typedef struct {
    size_t at[32];
    int count;
} Jumps;

static void PutLife(Writer *writer, const Step *step);
static void PutTrack(Writer *writer, const Step *step);

static int32_t Here(const Writer *writer) {
    return Blob_Size(writer->out) - writer->start;
}

/* Where a label or a state starts in the script of the actor in `slot`. */
static int32_t OffsetOf(const WorldCube *cube, int slot, StepKind kind, int32_t number) {
    if (!cube || (kind == STATE && number == 0))
        return 0;
    const WorldActor *actor = slot == SLOT_HERO ? NULL : &cube->actors[slot - SLOT_FIRST_ACTOR];
    const Step *life = actor ? actor->life : cube->hero_life,
               *track = actor ? actor->track : cube->hero_track;
    Blob out = {0}, saved = {0};
    Writer measure = {.out = &out, .saved = &saved, .mark = kind == STATE ? life : track};
    for (; measure.mark->kind != kind || measure.mark->operands[0] != number; measure.mark++)
        assert(measure.mark->kind != STEP_END);
    if (kind == STATE)
        PutLife(&measure, life);
    else
        PutTrack(&measure, track);
    Blob_Free(&out);
    Blob_Free(&saved);
    return measure.mark_offset;
}

static void PutNumber(Writer *writer, int width, int32_t value) {
    Blob_Put(writer->out, width, &value, 1);
}

static void PutSaved(Writer *writer, int width, int32_t value) {
    PUT16(writer->saved, width, Blob_Size(writer->out));
    PutNumber(writer, width, value);
}

/* Writes the operands from `next` on as the letters up to `end` say. steps.h explains them. */
static void PutOperands(Writer *writer, const char *letter, const char *end, const int32_t *next) {
    const int32_t first = *next;
    for (; letter < end; letter++) {
        const int slot = *letter == 'T' || *letter == 'S' ? first : writer->slot;
        /* clang-format off */
        switch (*letter) {
        case 'b': PutNumber(writer, 1, *next++); break;
        case 'w': PutNumber(writer, 2, *next++); break;
        case 'l': PutNumber(writer, 4, *next++); break;
        case '=': PutNumber(writer, 1, next[1]); break;
        case 't': case 'T': PutNumber(writer, 2, OffsetOf(writer->cube, slot, TRACK_LABEL, *next++)); break;
        case 's': case 'S': PutNumber(writer, 2, OffsetOf(writer->cube, slot, STATE, *next++)); break;
        case 'n': PUT8(writer->out, 'F', 'I', 'L', 'M', '0' + *next++, 0); break;
        case 'r': PutSaved(writer, 1, next[-1]); break;
        case 'a': PutSaved(writer, 2, *next++); break;
        case 'x': PutSaved(writer, 2, -1); break;
        case 'y': PutSaved(writer, 1, 0); break;
        case 'z': PutSaved(writer, 4, 0); break;
        default: PutNumber(writer, 1, *letter - '0'); break;
        }
        /* clang-format on */
    }
}

static void PutStep(Writer *writer, const Step *step) {
    const char *letters = codes[step->kind].operands;
    assert(letters);
    if (step == writer->mark)
        writer->mark_offset = Here(writer);
    PUT8(writer->out, codes[step->kind].opcode);
    PutOperands(writer, letters, letters + strlen(letters), step->operands);
}

static void PutJump(Writer *writer, Jumps *jumps) {
    assert(jumps->count < WORLD_COUNT(jumps->at));
    jumps->at[jumps->count++] = writer->out->size;
    PUT16(writer->out, 0);
}

static void Land(Writer *writer, Jumps *jumps) {
    while (jumps->count)
        Blob_Set16(writer->out, jumps->at[--jumps->count], Here(writer));
}

static bool StartsCondition(const Step *step) {
    return codes[step->kind].is_condition || step->kind == ONCE || step->kind == EACH_TIME ||
           step->kind == EITHER;
}

/* This and the next two return the step after what they wrote. */
static const Step *PutDeeds(Writer *writer, const Step *step) {
    for (; codes[step->kind].operands && !codes[step->kind].is_condition; step++)
        PutStep(writer, step);
    return step;
}

static const Step *PutRule(Writer *writer, const Step *step) {
    Jumps failed = {0}, held = {0}, done = {0};
    for (; StartsCondition(step); step++) {
        const StepKind manner = codes[step->kind].is_condition ? STEP_END : step++->kind;
        if (manner == ONCE || manner == EACH_TIME)
            PutSaved(writer, 1, manner == ONCE ? OP_ONCE : OP_EACH_TIME);
        else
            PUT8(writer->out, manner == EITHER ? OP_EITHER : OP_IF);
        PutStep(writer, step);
        PutJump(writer, manner == EITHER ? &held : &failed);
        if (manner != EITHER)
            Land(writer, &held);
    }
    step = PutDeeds(writer, step);
    if (step->kind == OTHERWISE) {
        PUT8(writer->out, OP_ELSE);
        PutJump(writer, &done);
        Land(writer, &failed);
        step = PutDeeds(writer, step + 1);
    }
    Land(writer, &failed);
    Land(writer, &done);
    return step->kind == ALWAYS ? step + 1 : step;
}

static const Step *PutSwitch(Writer *writer, const Step *step) {
    const char *letters = codes[step->kind].operands, *test = strchr(letters, '=');
    Jumps failed = {0}, held = {0}, done = {0};
    PUT8(writer->out, OP_SWITCH, codes[step->kind].opcode);
    PutOperands(writer, letters, test, step->operands);
    for (step++; step->kind == CASE || step->kind == OR_CASE;) {
        const bool shares = step->kind == OR_CASE;
        PUT8(writer->out, shares ? OP_OR_CASE : OP_CASE);
        PutJump(writer, shares ? &held : &failed);
        PutOperands(writer, test, test + strlen(test), step++->operands);
        if (shares)
            continue;
        Land(writer, &held);
        step = PutDeeds(writer, step);
        PUT8(writer->out, OP_BREAK);
        PutJump(writer, &done);
        Land(writer, &failed);
    }
    Land(writer, &done);
    return step;
}

static void PutLife(Writer *writer, const Step *step) {
    while (step && step->kind != STEP_END) {
        assert(step->kind != CASE && step->kind != OR_CASE);
        if (step->kind == STATE) {
            PUT8(writer->out, OP_END_STATE);
            if (step == writer->mark)
                writer->mark_offset = Here(writer);
            PUT8(writer->out, OP_STATE, step++->operands[0]);
        } else {
            step = step->kind == SWITCH ? PutSwitch(writer, step + 1) : PutRule(writer, step);
        }
    }
    PUT8(writer->out, OP_RETURN, OP_END);
}

static void PutTrack(Writer *writer, const Step *step) {
    if (step)
        PutDeeds(writer, step);
    PUT8(writer->out, OP_END);
}

static void PutWithLength(Writer *writer, void (*put)(Writer *, const Step *), const Step *steps) {
    PUT16(writer->out, 0);
    writer->start = Blob_Size(writer->out);
    put(writer, steps);
    Blob_Set16(writer->out, (size_t)writer->start - 2, Here(writer));
}

void Format_Scripts(Blob *scene, Blob *saved, const WorldCube *cube, int slot, const Step *track,
                    const Step *life) {
    Writer writer = {.out = scene, .saved = saved, .cube = cube, .slot = slot};
    PutWithLength(&writer, PutTrack, track);
    PutWithLength(&writer, PutLife, life);
}

Blob Format_Events(const Step *events) {
    Blob out = Blob_Filled(1, 0);
    Writer writer = {.out = &out};
    if (events) {
        const Step *end = PutDeeds(&writer, events);
        out.data[0] = (uint8_t)(end - events);
    }
    return out;
}

Blob Format_Bursts(const Step *bursts) {
    Blob out = {0};
    PutTrack(&(Writer){.out = &out}, bursts);
    return out;
}
