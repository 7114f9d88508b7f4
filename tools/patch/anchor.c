#include "patch/anchor.h"

#include "common/memory.h"
#include "patch/body.h"

#include <string.h>

enum {
    MAX_MENTIONS = 1000
};

typedef struct {
    Spots *spots;
    const Source *source;
    const Hook *hook;
    Faults *faults;
    int name, first, last; /* tokens: the function's name and its braces */
} Search;

static int line_number(const Search *search, int token) {
    return search->source->tokens[token].line + 1;
}

/* The first token from `from` up to `end` that is `word`, or -1. */
static int find_word(const Source *source, const char *word, int from, int end) {
    for (int i = from; i < end; i++)
        if (Source_Is(source, i, word))
            return i;
    return -1;
}

/* Each mention costs a parse, so their number is bounded. */
static bool is_too_common(const Search *search, const char *word, int from, int end) {
    int count = 0;
    for (int i = from; i < end; i++)
        if (Source_Is(search->source, i, word))
            count++;
    if (count > MAX_MENTIONS)
        Faults_Error(search->faults, 0, "hook %s: %s is named more than %d times", search->hook->name, word,
                     MAX_MENTIONS);
    return count > MAX_MENTIONS;
}

static BodyResult read_definition(const Source *source, int name, Statement *block) {
    Body body;
    int arm = source->tokens[name].arm;
    BodyResult result = Body_Read(&body, source, name, arm, false);
    if (result != BODY_FOUND && Body_Read(&body, source, name, arm, true) == BODY_FOUND)
        result = BODY_FOUND;
    if (result == BODY_FOUND)
        *block = body.statements[0];
    Body_Free(&body);
    return result;
}

static bool find_function(Search *search) {
    const Source *source = search->source;
    const Hook *hook = search->hook;
    if (is_too_common(search, hook->function, 0, source->token_count))
        return false;
    for (int i = 0; i < source->token_count; i++) {
        Statement block;
        BodyResult result =
            Source_Is(source, i, hook->function) ? read_definition(source, i, &block) : BODY_ABSENT;
        if (result == BODY_BROKEN) {
            Faults_Error(search->faults, line_number(search, i), "hook %s: the brackets of %s do not balance",
                         hook->name, hook->function);
            return false;
        }
        if (result != BODY_FOUND || block.last == search->last) /* two heads under #if may share a body */
            continue;
        if (search->name >= 0) {
            Faults_Error(search->faults, line_number(search, search->name),
                         "hook %s: function %s is ambiguous: it is defined again on line %d", hook->name,
                         hook->function, line_number(search, i));
            return false;
        }
        *search = (Search){search->spots, source, hook, search->faults, i, block.first, block.last};
    }
    if (search->name < 0)
        Faults_Error(search->faults, 0, "hook %s: function %s is missing", hook->name, hook->function);
    return search->name >= 0;
}

/* The word's first token in the function after `from`, or -1 with a fault. */
static int find_anchor(const Search *search, const char *word, int from, bool must_be_unique) {
    const Hook *hook = search->hook;
    int found = find_word(search->source, word, from + 1, search->last);
    int again = found >= 0 && must_be_unique ? find_word(search->source, word, found + 1, search->last) : -1;
    if (found < 0 && from == search->first)
        Faults_Error(search->faults, line_number(search, search->name),
                     "hook %s: anchor %s is missing from %s", hook->name, word, hook->function);
    else if (found < 0)
        Faults_Error(search->faults, line_number(search, from),
                     "hook %s: anchor %s is missing from %s after %s", hook->name, word, hook->function,
                     hook->following);
    else if (again >= 0)
        Faults_Error(search->faults, line_number(search, found),
                     "hook %s: anchor %s is ambiguous in %s: it is also on line %d", hook->name, word,
                     hook->function, line_number(search, again));
    return again >= 0 ? -1 : found;
}

/* Two mentions in one statement give one spot. */
static void add_spot(Spots *spots, Spot spot) {
    int at = spots->count;
    while (at > 0 && spots->all[at - 1].line > spot.line)
        at--;
    if (at > 0 && spots->all[at - 1].line == spot.line && spots->all[at - 1].hook == spot.hook)
        return;
    spots->all = Memory_Grow(spots->all, (size_t)spots->count, sizeof spot);
    memmove(spots->all + at + 1, spots->all + at, (size_t)(spots->count++ - at) * sizeof spot);
    spots->all[at] = spot;
}

/* `anchor` is -1 for a hook outside any function. */
static void place(const Search *search, int anchor) {
    Spot spot;
    const char *why = anchor < 0 ? Spot_InFile(&spot, search->source, search->hook)
                                 : Spot_InFunction(&spot, search->source, search->hook, search->name, anchor);
    if (why)
        Faults_Error(search->faults, anchor < 0 ? 0 : line_number(search, anchor), "hook %s has no place: %s",
                     search->hook->name, why);
    else
        add_spot(search->spots, spot);
}

static void place_at_anchors(const Search *search) {
    const Hook *hook = search->hook;
    int from = hook->following ? find_anchor(search, hook->following, search->first, true) : search->first;
    if (from < 0 || (hook->every && is_too_common(search, hook->anchor, from, search->last)))
        return;
    int anchor = find_anchor(search, hook->anchor, from, !hook->every && !hook->following);
    while (anchor >= 0) {
        place(search, anchor);
        anchor = hook->every ? find_word(search->source, hook->anchor, anchor + 1, search->last) : -1;
    }
}

void Anchor_Seek(Spots *spots, const Source *source, const Hook *hook, Faults *faults) {
    Search search = {spots, source, hook, faults, -1, -1, -1};
    if (hook->function && !find_function(&search))
        return;
    if (hook->anchor)
        place_at_anchors(&search);
    else
        place(&search, search.name);
}
