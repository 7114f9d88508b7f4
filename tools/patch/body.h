/* The statements of a function, as one build sees them. */
#ifndef CINE_PATCH_BODY_H
#define CINE_PATCH_BODY_H
#include "patch/source.h"

typedef enum {
    STATEMENT_PLAIN,
    STATEMENT_JUMP, /* return, break, continue or goto */
    STATEMENT_BLOCK,
    STATEMENT_CONTROL, /* a loop, a switch, or an if with all its else branches */
    STATEMENT_CASE,    /* a label alone, without what follows it */
    STATEMENT_LABEL
} StatementKind;

typedef struct {
    StatementKind kind;
    int first, last; /* tokens */
    int parent;
} Statement;

typedef struct {
    Statement *statements; /* in the order in which they start; the first is the function's own block */
    int count;             /* 0 if there is no body */
} Body;

typedef enum {
    BODY_FOUND,
    BODY_ABSENT, /* a call or a declaration */
    BODY_BROKEN  /* a definition whose brackets do not close, or nest too deep */
} BodyResult;

/* Reads the definition whose name is the token `name`, in the build that Arms_Choose gives. */
BodyResult Body_Read(Body *body, const Source *source, int name, int wanted_arm, bool others_set);
void Body_Free(Body *body);

/* The innermost statement around a token, or -1. */
int Body_Around(const Body *body, int token);
/* The statement after, or before, this one under the same parent, or -1. */
int Body_Next(const Body *body, int statement);
int Body_Previous(const Body *body, int statement);
/* The last statement directly in a block, or -1. */
int Body_LastIn(const Body *body, int block);
/* Whether a statement inserted above `line` would stand directly in a block and leave the others whole. */
bool Body_HasRoom(const Body *body, const Source *source, int line);

#endif
