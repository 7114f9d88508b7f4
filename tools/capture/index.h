/* A capture's index: plain text, a line a frame. */
#ifndef CINE_INDEX_H
#define CINE_INDEX_H
#include "CINE/faults.h"
#include "CINE/core/core.h"
#include "capture/index_notes.h"

#include <stdbool.h>
#include <stdio.h>

#define INDEX_NAME "index.txt"

enum {
    INDEX_UNKNOWN = -1
};

/* What a run was made with. Each is kept as one word. */
typedef enum {
    INDEX_ROUTE,
    INDEX_SOURCE,
    INDEX_STEP,
    INDEX_SIZE,
    INDEX_ARCH,
    INDEX_SOUND,
    INDEX_FACTS
} IndexFact;

extern const char *const INDEX_FACT_NAMES[INDEX_FACTS];

typedef struct {
    char facts[INDEX_FACTS][32];
} IndexHead;

/* Whose pixels a frame has. */
typedef enum {
    SHOWS_UNKNOWN, /* a stock engine, and engines and indexes of 0.1, do not tell */
    SHOWS_GAME,    /* nothing of ours */
    SHOWS_VIEWS,
    SHOWS_OVERLAY,
    SHOWS_BOTH,
    SHOWS_KINDS
} IndexShows;

typedef struct {
    uint64_t hash;
    int32_t change; /* picture change, in thousandths */
    int32_t tick;   /* INDEX_UNKNOWN before the first, or where the engine does not tell */
    bool has_controller;
    bool has_shown; /* `shown`, `blending` and `reason` are known, as on the stage and in a patched engine */
    CamPose controller, shown;
    int32_t blending;
    char reason[sizeof((FrameInfo *)0)->reason];
    IndexShows shows;
    bool drew_views; /* as in FrameInfo; an index does not store it */
} IndexFrame;

/* How the run ended. Each may be INDEX_UNKNOWN. */
typedef struct {
    int64_t draws;           /* from the game's random stream */
    int64_t replay_checked;  /* ticks whose digest a replay checked */
    int64_t replay_mismatch; /* the first of them that differed */
} IndexEnd;

#define INDEX_END_UNKNOWN ((IndexEnd){INDEX_UNKNOWN, INDEX_UNKNOWN, INDEX_UNKNOWN})

typedef struct {
    IndexHead head;
    IndexNotes notes;
    IndexFrame *frames;
    int32_t count;
    IndexEnd end;
} Index;

/* Takes the cameras and the reason from what the director told. */
void IndexFrame_Describe(IndexFrame *frame, const FrameInfo *info);

void Index_WriteHead(FILE *out, const IndexHead *head);
/* Goes before each frame whose `shows` is not that of the frame before. It is a comment to a reader of
 * 0.1. */
void Index_WriteShows(FILE *out, IndexShows shows);
void Index_WriteFrame(FILE *out, int32_t number, const IndexFrame *frame);
void Index_WriteEnd(FILE *out, int32_t count, const IndexEnd *end);

/* Whether the file starts as an index does, whole or not. */
bool Index_IsOne(const char *path);
/* These return true only for a whole index, and leave it for Index_Free either way. */
bool Index_Read(Index *index, const char *path, Faults *faults);
/* The same for a capture as a user names one: its folder, or an index file. */
bool Index_ReadCapture(Index *index, const char *named, Faults *faults);
/* Cuts up the text, which has a NUL after its `size` bytes. */
bool Index_Parse(Index *index, char *text, size_t size, Faults *faults);
void Index_Free(Index *index);

#endif
