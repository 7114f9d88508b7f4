#include "patch/source.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Source *source;
    const char *text;
    int at, size;
    bool fresh;      /* no token yet since the last line break that counts */
    int directive;   /* the first token of the directive being read, or -1 */
    bool fits;       /* the file has no more arms than MAX_ARMS */
    bool in_comment; /* the file ended within one */
} Lexer;

static bool is_word_letter(char c) {
    return c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') || (c & 0x80);
}

static Line *this_line(const Lexer *lexer) {
    return &lexer->source->lines[lexer->source->line_count - 1];
}

static void start_line(Lexer *lexer, bool continues) {
    Source *source = lexer->source;
    source->lines = Memory_Grow(source->lines, (size_t)source->line_count, sizeof(Line));
    source->lines[source->line_count++] =
        (Line){lexer->at, source->arms.open, continues, -1, continues ? LINE_COMMENT : LINE_BLANK};
}

/* Steps over a backslash that ends its line. */
static bool splice(Lexer *lexer) {
    const char *here = lexer->text + lexer->at;
    if (here[0] != '\\')
        return false;
    int length = here[1] == '\r' ? 3 : 2;
    if (here[length - 1] != '\n')
        return false;
    lexer->at += length;
    start_line(lexer, true);
    return true;
}

static bool in_line(const Lexer *lexer) {
    return lexer->at < lexer->size && lexer->text[lexer->at] != '\n';
}

static void skip_comment(Lexer *lexer) {
    Line *line = this_line(lexer);
    if (line->comment < 0)
        line->comment = lexer->at - line->start;
    if (line->kind == LINE_BLANK)
        line->kind = LINE_COMMENT;
    bool is_block = lexer->text[lexer->at + 1] == '*';
    lexer->at += 2;
    while (!is_block && in_line(lexer))
        if (!splice(lexer))
            lexer->at++;
    while (is_block && lexer->at < lexer->size) {
        char c = lexer->text[lexer->at++];
        if (c == '\n')
            start_line(lexer, true);
        if (c == '*' && lexer->text[lexer->at] == '/') {
            lexer->at++;
            return;
        }
    }
    lexer->in_comment = is_block;
}

/* An open quote ends with its line, as an apostrophe in the prose under #if 0 must. */
static void skip_quoted(Lexer *lexer, char quote) {
    while (in_line(lexer)) {
        if (splice(lexer))
            continue;
        char c = lexer->text[lexer->at++];
        if (c == quote)
            return;
        if (c == '\\' && in_line(lexer))
            lexer->at++;
    }
}

static void read_token(Lexer *lexer) {
    Source *source = lexer->source;
    Token token = {lexer->at, 0, source->line_count - 1, source->arms.open};
    char c = lexer->text[lexer->at++];
    if (c == '#' && lexer->fresh)
        lexer->directive = source->token_count;
    lexer->fresh = false;
    this_line(lexer)->comment = -1;
    this_line(lexer)->kind = lexer->directive < 0 ? LINE_CODE : LINE_DIRECTIVE;
    if (c == '"' || c == '\'')
        skip_quoted(lexer, c);
    else if (c == ':' && lexer->text[lexer->at] == ':')
        lexer->at++;
    else if (is_word_letter(c))
        while (is_word_letter(lexer->text[lexer->at]))
            lexer->at++;
    token.length = lexer->at - token.start;
    if (lexer->directive < 0 && source->arms.all[token.arm].dead)
        return;
    source->tokens = Memory_Grow(source->tokens, (size_t)source->token_count, sizeof token);
    source->tokens[source->token_count++] = token;
}

/* Reduces a condition to a subject, so that `#ifndef A` and `#if !defined(A)` are known to agree. */
static ArmTest read_condition(const Source *source, int first, bool negated, uint32_t *subject) {
    int words = 0;
    int last = -1;
    *subject = 1;
    for (int i = first; i < source->token_count; i++) {
        if (Source_Is(source, i, "defined") || Source_Is(source, i, "(") || Source_Is(source, i, ")"))
            continue;
        if (i == first && Source_Is(source, i, "!")) {
            negated = !negated;
            continue;
        }
        for (int k = 0; k < source->tokens[i].length; k++)
            *subject = *subject * 16777619u ^ (unsigned char)source->text[source->tokens[i].start + k];
        words++;
        last = i;
    }
    if (words == 1 && (Source_Is(source, last, "0") || Source_Is(source, last, "1")))
        return Source_Is(source, last, "0") != negated ? TEST_NEVER : TEST_ALWAYS;
    return negated ? TEST_UNSET : TEST_SET;
}

static void finish_directive(Lexer *lexer) {
    Source *source = lexer->source;
    int name = lexer->directive + 1;
    bool negated = Source_Is(source, name, "ifndef");
    bool is_elif = Source_Is(source, name, "elif");
    if (negated || is_elif || Source_Is(source, name, "if") || Source_Is(source, name, "ifdef")) {
        uint32_t subject;
        ArmTest test = read_condition(source, name + 1, negated, &subject);
        lexer->fits = Arms_Open(&source->arms, is_elif, test, subject) && lexer->fits;
    } else if (Source_Is(source, name, "else")) {
        lexer->fits = Arms_Open(&source->arms, true, TEST_ALWAYS, 0) && lexer->fits;
    } else if (Source_Is(source, name, "endif")) {
        Arms_Close(&source->arms);
    } else if (Source_Is(source, name, "include")) {
        source->lines[source->tokens[name].line].kind = LINE_INCLUDE;
    }
    source->token_count = lexer->directive;
    lexer->directive = -1;
}

static void finish_line(Lexer *lexer) {
    if (lexer->directive >= 0)
        finish_directive(lexer);
    lexer->fresh = true;
    start_line(lexer, false);
}

bool Source_Read(Source *source, Blob text) {
    *source = (Source){.text = Blob_Text(text), .size = text.size};
    Arms_Start(&source->arms);
    Lexer lexer = {source, source->text, 0, (int)text.size, true, -1, true, false};
    start_line(&lexer, false);
    if (strncmp(source->text, "\xEF\xBB\xBF", 3) == 0)
        lexer.at = 3;
    while (lexer.at < lexer.size) {
        const char *here = lexer.text + lexer.at;
        if (here[0] == '/' && (here[1] == '/' || here[1] == '*')) {
            skip_comment(&lexer);
        } else if ((unsigned char)here[0] <= ' ') {
            lexer.at++;
            if (here[0] == '\n')
                finish_line(&lexer);
        } else if (!splice(&lexer)) {
            read_token(&lexer);
        }
    }
    if (this_line(&lexer)->start < lexer.size) {
        finish_line(&lexer);
        this_line(&lexer)->continues = lexer.in_comment || text.data[lexer.size - 1] == '\\';
    }
    source->line_count--;
    return lexer.fits;
}

void Source_Free(Source *source) {
    free(source->tokens);
    free(source->lines);
    Arms_Free(&source->arms);
}

bool Source_Is(const Source *source, int token, const char *text) {
    if (token < 0 || token >= source->token_count)
        return false;
    const char *start = source->text + source->tokens[token].start;
    size_t length = (size_t)source->tokens[token].length;
    return *start == *text && strlen(text) == length && memcmp(start, text, length) == 0;
}

bool Source_IsWord(const Source *source, int token) {
    return token >= 0 && token < source->token_count &&
           is_word_letter(source->text[source->tokens[token].start]);
}

bool Source_Same(const Source *source, int token, int other) {
    const Token *a = &source->tokens[token];
    const Token *b = &source->tokens[other];
    return a->length == b->length &&
           memcmp(source->text + a->start, source->text + b->start, (size_t)a->length) == 0;
}

int Source_Indent(const Source *source, int line) {
    return (int)strspn(source->text + source->lines[line].start, " \t");
}
