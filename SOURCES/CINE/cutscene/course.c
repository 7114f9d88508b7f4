#include "CINE/cutscene/course.h"

enum {
    MOST_HURRIED = 256 /* a loop that counts its rounds is given this many */
};

static bool is_endless(const SceneChain *chain, int32_t index) {
    return !chain->scenes[index].can_end && (chain->scenes[index].leads_to & CHAIN_BIT(index));
}

void Course_NoteSkip(Course *course, const SceneChain *chain, int32_t index) {
    course->leaves_loop = course->leaves_loop || is_endless(chain, index);
}

void Course_NoteProgress(Course *course) {
    course->hurried = 0;
}

int32_t Course_GoOn(Course *course, const SceneChain *chain, int32_t from, int32_t next) {
    course->begun |= CHAIN_BIT(from);
    if (next == TIMELINE_NONE || !(course->begun & CHAIN_BIT(next)))
        return next;
    course->has_looped = true;
    const bool leaves = (course->leaves_loop && is_endless(chain, next)) || ++course->hurried > MOST_HURRIED;
    return leaves ? TIMELINE_NONE : next;
}

static bool asks(const Timeline *timeline) {
    for (int32_t i = 0; i < timeline->act_count; i++)
        if (timeline->acts[i].verb == VERB_ASK)
            return true;
    return false;
}

/* A default that leads back to its own choice would do so again. */
int32_t Course_GoOnUnseen(Course *course, const SceneChain *chain, int32_t from, int32_t next) {
    course->leaves_loop = true;
    next = Course_GoOn(course, chain, from, next);
    if (next == TIMELINE_NONE || (course->unasked & CHAIN_BIT(next)))
        return TIMELINE_NONE;
    course->unasked |= asks(&chain->scenes[next].timeline) ? CHAIN_BIT(next) : 0;
    return next;
}
