/* A C or C++ file cut into lines and tokens. Any bytes will do: nothing is decoded. */
#ifndef CINE_PATCH_SOURCE_H
#define CINE_PATCH_SOURCE_H
#include "patch/arms.h"
#include "common/blob.h"

/* Comments, directives and dead arms give no tokens. A string is one, with its quotes. */
typedef struct {
    int start, length;
    int line; /* from 0, here and throughout the patcher; messages add 1 */
    int arm;
} Token;

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_CODE,
    LINE_INCLUDE,
    LINE_DIRECTIVE
} LineKind;

typedef struct {
    int start;
    int arm;        /* the arm that a line inserted above this one would be in */
    bool continues; /* it starts within a comment or after a backslash, so nothing can go above it */
    int comment;    /* the column of the comment that ends the line, or -1 */
    LineKind kind;
} Line;

typedef struct {
    const char *text; /* the caller keeps it */
    size_t size;
    Token *tokens;
    Line *lines; /* with one more at line_count, for the end of the file */
    int token_count, line_count;
    Arms arms;
} Source;

/* Returns false if the file has more than MAX_ARMS arms. Free the source in either case. */
bool Source_Read(Source *source, Blob text);
void Source_Free(Source *source);

/* False for a token number out of range. */
bool Source_Is(const Source *source, int token, const char *text);
bool Source_IsWord(const Source *source, int token);
bool Source_Same(const Source *source, int token, int other);
/* How many blanks start the line. */
int Source_Indent(const Source *source, int line);

#endif
