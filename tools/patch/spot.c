#include "patch/spot.h"

#include "patch/body.h"

enum {
    MAX_ARMS_BESIDE = 32
};

/* A place between tokens. */
typedef struct {
    int token;
    bool after;    /* after that token, or else before it */
    int block;     /* the statement that the hook will stand directly in */
    int neighbour; /* a statement of that block at the place, or -1 */
} Gap;

static Gap beside(const Body *body, int statement, bool after) {
    const Statement *it = &body->statements[statement];
    return (Gap){after ? it->last : it->first, after, it->parent, statement};
}

static Gap block_start(const Body *body, int block) {
    return (Gap){body->statements[block].first, true, block, Body_LastIn(body, block) < 0 ? -1 : block + 1};
}

static bool is_kind(const Body *body, int statement, StatementKind kind) {
    return statement >= 0 && body->statements[statement].kind == kind;
}

static bool is_case_block(const Body *body, int statement) {
    return is_kind(body, statement, STATEMENT_BLOCK) &&
           is_kind(body, Body_Previous(body, statement), STATEMENT_CASE);
}

static Gap function_end(const Body *body) {
    int last = Body_LastIn(body, 0);
    if (is_kind(body, last, STATEMENT_JUMP))
        return beside(body, last, false);
    return (Gap){body->statements[0].last, false, 0, last};
}

/* Where the code of a case starts: past the labels that share it, and inside its braces. */
static Gap case_start(const Body *body, int label) {
    while (is_kind(body, Body_Next(body, label), STATEMENT_CASE))
        label = Body_Next(body, label);
    int next = Body_Next(body, label);
    return is_kind(body, next, STATEMENT_BLOCK) ? block_start(body, next) : beside(body, label, true);
}

/* The statement that holds this one. An if or a loop and its braces are one. */
static int enclosing(const Body *body, int statement) {
    int parent = body->statements[statement].parent;
    if (is_kind(body, parent, STATEMENT_BLOCK) &&
        is_kind(body, body->statements[parent].parent, STATEMENT_CONTROL))
        return body->statements[parent].parent;
    return parent;
}

static const char *find_gap(Gap *gap, const Body *body, const Hook *hook, int anchor) {
    if (!hook->anchor) {
        *gap = hook->side == HOOK_START ? block_start(body, 0) : function_end(body);
        return NULL;
    }
    int statement = Body_Around(body, anchor);
    for (int i = 0; i < hook->out && statement > 0; i++)
        statement = enclosing(body, statement);
    if (statement <= 0)
        return hook->out ? "'out' climbs out of the function"
                         : "the anchor is in no statement of the function";
    while (is_kind(body, body->statements[statement].parent, STATEMENT_CONTROL))
        statement = body->statements[statement].parent;
    bool after = hook->side == HOOK_AFTER;
    if (after && is_kind(body, statement, STATEMENT_JUMP))
        return "after a return, break, continue or goto it would never run";
    if (!after && is_kind(body, statement, STATEMENT_CASE))
        return "before a case label it would not run for that case; use 'after'";
    if (!after && is_case_block(body, statement))
        statement = Body_Previous(body, statement); /* a case and its brace are not parted */
    *gap = is_kind(body, statement, STATEMENT_CASE) ? case_start(body, statement)
                                                    : beside(body, statement, after);
    return NULL;
}

static bool is_label(const Body *body, int statement) {
    return is_kind(body, statement, STATEMENT_CASE) || is_kind(body, statement, STATEMENT_LABEL);
}

/* Labels, and the braces of a case, stand further left than statements, so they are no model. */
static void find_indent(Spot *spot, const Source *source, const Body *body, Gap gap) {
    int model = gap.neighbour;
    while (is_label(body, model))
        model = Body_Next(body, model);
    int line = model < 0 ? 0 : source->tokens[body->statements[model].first].line;
    spot->deeper = model < 0 || is_case_block(body, model);
    spot->model = spot->deeper ? source->tokens[body->statements[gap.block].last].line : line;
}

/* The line below one that ends in code, past the rest of any comment that starts there. */
static int line_below(const Source *source, int line) {
    const Line *lines = source->lines;
    int column = lines[line].comment;
    int below = line + 1;
    while (below < source->line_count && lines[below].kind == LINE_COMMENT &&
           (lines[below].continues || (column >= 0 && lines[below].comment == column)))
        below++;
    return below;
}

/* The line at which the comment that introduces `line` starts, or else that line. */
static int line_above(const Source *source, int line) {
    const Line *lines = source->lines;
    int indent = Source_Indent(source, line);
    int above = line;
    for (int i = line - 1; i >= 0 && lines[i].kind == LINE_COMMENT; i--) {
        if (lines[i].continues)
            continue;
        if (lines[i].comment != indent)
            break;
        above = i;
    }
    return above;
}

/* A statement may start or end in an #if arm that its anchor is not in. The hook must be in every build
 * that has the anchor, so it steps out of such an arm. */
static int line_for(const Source *source, Gap gap, int arm) {
    int line = source->tokens[gap.token].line;
    if (gap.after)
        line = line_below(source, line);
    else if (!Source_Is(source, gap.token, "}"))
        line = line_above(source, line);
    while (line > 0 && line < source->line_count && !Arms_Holds(&source->arms, source->lines[line].arm, arm))
        line += gap.after ? 1 : -1;
    return line;
}

static bool shares_line(const Source *source, Gap gap) {
    int other = gap.after ? gap.token + 1 : gap.token - 1;
    return other >= 0 && other < source->token_count &&
           source->tokens[other].line == source->tokens[gap.token].line;
}

static bool has_room_in_build(const Source *source, int name, int arm, bool others_set, int line) {
    Body body;
    const bool room =
        Body_Read(&body, source, name, arm, others_set) != BODY_FOUND || Body_HasRoom(&body, source, line);
    Body_Free(&body);
    return room;
}

static bool has_room_in(const Source *source, int name, int arm, int line) {
    return has_room_in_build(source, name, arm, false, line) &&
           has_room_in_build(source, name, arm, true, line);
}

/* No build may find the line under a bare if or before an else. What could put it there is an #if arm
 * next to it, so besides the line's own arm, those on each side are tried. */
static bool has_room(const Source *source, int name, int line) {
    int own = source->lines[line].arm;
    int below = name;
    while (below < source->token_count && source->tokens[below].line < line)
        below++;
    for (int step = -1; step <= 1; step += 2) {
        int tried = own;
        int tries = 0;
        for (int i = step < 0 ? below - 1 : below; i > name && i < source->token_count; i += step) {
            int arm = source->tokens[i].arm;
            if (arm == own || !Arms_Holds(&source->arms, own, arm))
                break;
            if (arm != tried && (++tries > MAX_ARMS_BESIDE || !has_room_in(source, name, arm, line)))
                return false;
            tried = arm;
        }
    }
    return has_room_in(source, name, own, line);
}

static const char *try_build(Spot *spot, const Source *source, const Body *body, int name, int anchor) {
    Gap gap;
    const char *why = find_gap(&gap, body, spot->hook, anchor);
    if (why)
        return why;
    spot->line = line_for(source, gap, source->tokens[anchor].arm);
    if (shares_line(source, gap) || source->lines[spot->line].continues)
        return "other code shares the line, so there is no room for a line of ours";
    if (!Body_HasRoom(body, source, spot->line) || !has_room(source, name, spot->line))
        return "under some #if it would split a statement";
    find_indent(spot, source, body, gap);
    return NULL;
}

const char *Spot_InFunction(Spot *spot, const Source *source, const Hook *hook, int name, int anchor) {
    static const bool OTHERS_SET[] = {false, true};
    const char *why = "the function's brackets do not balance in a build that has this line";
    spot->hook = hook;
    for (int build = 0; build < 2 && why; build++) {
        Body body;
        if (Body_Read(&body, source, name, source->tokens[anchor].arm, OTHERS_SET[build]) == BODY_FOUND)
            why = try_build(spot, source, &body, name, anchor);
        Body_Free(&body);
    }
    return why;
}

/* Blank lines and comments do not end a run of includes. */
static int last_top_include(const Source *source) {
    int last = -1;
    for (int i = 0; i < source->line_count; i++) {
        const Line *line = &source->lines[i];
        if (line->kind == LINE_INCLUDE && line->arm == 0)
            last = i;
        else if (last >= 0 && line->kind != LINE_BLANK && line->kind != LINE_COMMENT)
            break;
    }
    return last;
}

const char *Spot_InFile(Spot *spot, const Source *source, const Hook *hook) {
    *spot = (Spot){hook, source->line_count, -1, false};
    if (Hooks_IsCMake(hook->file))
        return NULL;
    if (hook->side == HOOK_TOP) {
        int last = last_top_include(source);
        if (last < 0)
            return "the file has no #include outside an #if";
        spot->line = line_below(source, last);
    }
    const Line *line = &source->lines[spot->line];
    return line->continues || line->arm ? "a comment, macro or #if is still open there" : NULL;
}
