#include "patch/body.h"

#include "common/memory.h"

#include <stdlib.h>

enum {
    MAX_NESTING = 200
};

typedef struct {
    const Source *source;
    Body *body;
    int at, previous; /* tokens */
    bool broken;
    bool live[MAX_ARMS];
} Parser;

static int live_after(const Parser *parser, int token) {
    do
        token++;
    while (token < parser->source->token_count && !parser->live[parser->source->tokens[token].arm]);
    return token;
}

static bool sees(const Parser *parser, const char *text) {
    return Source_Is(parser->source, parser->at, text);
}

static bool sees_any(const Parser *parser, const char *const *texts) {
    while (*texts && !sees(parser, *texts))
        texts++;
    return *texts != NULL;
}

static void advance(Parser *parser) {
    if (parser->at >= parser->source->token_count) {
        parser->broken = true;
        return;
    }
    parser->previous = parser->at;
    parser->at = live_after(parser, parser->at);
}

static bool accept(Parser *parser, const char *text) {
    bool seen = sees(parser, text);
    if (seen)
        advance(parser);
    return seen;
}

/* One token, or a bracket with all that it holds. */
static void skip_item(Parser *parser) {
    int depth = 0;
    do {
        if (sees(parser, "(") || sees(parser, "[") || sees(parser, "{"))
            depth++;
        else if (sees(parser, ")") || sees(parser, "]") || sees(parser, "}"))
            depth--;
        advance(parser);
    } while (depth > 0 && !parser->broken);
    if (depth < 0)
        parser->broken = true;
}

/* Up to and over `end`. A closing brace stops it too, after a macro that needs no semicolon. */
static void skip_through(Parser *parser, const char *end) {
    while (!parser->broken && !sees(parser, "}") && !accept(parser, end))
        skip_item(parser);
}

static StatementKind parse_statement(Parser *parser, int parent, int depth);

/* What an if, else or loop governs: one statement, with any labels before it. */
static void parse_governed(Parser *parser, int parent, int depth) {
    StatementKind kind;
    do
        kind = parse_statement(parser, parent, depth + 1);
    while (!parser->broken && (kind == STATEMENT_CASE || kind == STATEMENT_LABEL));
}

static void parse_if(Parser *parser, int self, int depth) {
    do {
        skip_item(parser);
        parse_governed(parser, self, depth);
        if (!accept(parser, "else"))
            return;
    } while (!parser->broken && accept(parser, "if"));
    parse_governed(parser, self, depth);
}

/* `WORD(...)` before a brace or a keyword is a macro that may be a loop's head, and is taken for one. */
static StatementKind parse_from_word(Parser *parser, int self, int depth) {
    static const char *const STARTERS[] = {"{", "if", "for", "while", "do", "switch", NULL};
    advance(parser);
    if (accept(parser, ":"))
        return STATEMENT_LABEL;
    if (sees(parser, "("))
        skip_item(parser);
    if (sees_any(parser, STARTERS)) {
        parse_governed(parser, self, depth);
        return STATEMENT_CONTROL;
    }
    skip_through(parser, ";");
    return STATEMENT_PLAIN;
}

static StatementKind parse_by_kind(Parser *parser, int self, int depth) {
    static const char *const JUMPS[] = {"return", "break", "continue", "goto", NULL};
    if (accept(parser, "{")) {
        while (!parser->broken && !accept(parser, "}"))
            parse_statement(parser, self, depth + 1);
        return STATEMENT_BLOCK;
    }
    if (accept(parser, "if")) {
        parse_if(parser, self, depth);
    } else if (accept(parser, "for") || accept(parser, "while") || accept(parser, "switch")) {
        skip_item(parser);
        parse_governed(parser, self, depth);
    } else if (accept(parser, "do")) {
        parse_governed(parser, self, depth);
        skip_through(parser, ";");
    } else if (accept(parser, "case") || accept(parser, "default")) {
        skip_through(parser, ":");
        return STATEMENT_CASE;
    } else if (Source_IsWord(parser->source, parser->at) && !sees_any(parser, JUMPS)) {
        return parse_from_word(parser, self, depth);
    } else {
        StatementKind kind = sees_any(parser, JUMPS) ? STATEMENT_JUMP : STATEMENT_PLAIN;
        skip_through(parser, ";");
        return kind;
    }
    return STATEMENT_CONTROL;
}

static StatementKind parse_statement(Parser *parser, int parent, int depth) {
    Body *body = parser->body;
    if (depth > MAX_NESTING || parser->at >= parser->source->token_count || sees(parser, "}") ||
        sees(parser, "else"))
        parser->broken = true;
    if (parser->broken)
        return STATEMENT_PLAIN;
    body->statements = Memory_Grow(body->statements, (size_t)body->count, sizeof(Statement));
    int self = body->count++;
    int first = parser->at;
    StatementKind kind = parse_by_kind(parser, self, depth);
    body->statements[self] = (Statement){kind, first, parser->previous, parent};
    return kind;
}

BodyResult Body_Read(Body *body, const Source *source, int name, int wanted_arm, bool others_set) {
    *body = (Body){NULL, 0};
    Parser parser = {.source = source, .body = body, .at = name};
    Arms_Choose(&source->arms, wanted_arm, others_set, parser.live);
    while (parser.at < source->token_count &&
           !(parser.live[source->tokens[parser.at].arm] && Source_Same(source, parser.at, name)))
        parser.at++; /* this build may have its own head for the same body */
    advance(&parser);
    if (!sees(&parser, "("))
        return BODY_ABSENT;
    skip_item(&parser);
    accept(&parser, "const");
    if (parser.broken || !sees(&parser, "{"))
        return BODY_ABSENT;
    parse_statement(&parser, -1, 0);
    if (parser.broken)
        Body_Free(body);
    return parser.broken ? BODY_BROKEN : BODY_FOUND;
}

void Body_Free(Body *body) {
    free(body->statements);
    *body = (Body){NULL, 0};
}

int Body_Around(const Body *body, int token) {
    int around = -1;
    for (int i = 0; i < body->count && body->statements[i].first <= token; i++)
        if (body->statements[i].last >= token)
            around = i;
    return around;
}

int Body_Next(const Body *body, int statement) {
    for (int i = statement + 1; i < body->count; i++)
        if (body->statements[i].parent == body->statements[statement].parent)
            return i;
    return -1;
}

static int last_child_below(const Body *body, int parent, int limit) {
    for (int i = limit - 1; i > parent; i--)
        if (body->statements[i].parent == parent)
            return i;
    return -1;
}

int Body_Previous(const Body *body, int statement) {
    return last_child_below(body, body->statements[statement].parent, statement);
}

int Body_LastIn(const Body *body, int block) {
    return last_child_below(body, block, body->count);
}

bool Body_HasRoom(const Body *body, const Source *source, int line) {
    bool in_block = false;
    for (int i = 0; i < body->count && source->tokens[body->statements[i].first].line < line; i++)
        if (source->tokens[body->statements[i].last].line >= line)
            in_block = body->statements[i].kind == STATEMENT_BLOCK;
    return in_block;
}
