/* Private to the timeline_*.c files: the state of one reading. */
#ifndef CINE_TIMELINE_READER_H
#define CINE_TIMELINE_READER_H
#include "CINE/timeline_format.h"

enum {
    READER_MAX_NAME = 64,
    READER_NAME_SLOTS = 4 * TIMELINE_MAX_ELEMENTS
};

typedef struct {
    char *bytes;
    size_t used, room;
} ReaderBuffer;

typedef struct {
    Timeline *timeline;
    Faults *faults;
    int line;
    bool stopped; /* past a limit, or out of memory */
    ReaderBuffer texts;
    int16_t by_name[READER_NAME_SLOTS]; /* element + 1, hashed */
    uint32_t asset_hashes[TIMELINE_MAX_ASSETS];
    int32_t camera_count;          /* of the further ones */
    uint32_t doubted_trigger_keys; /* a bit for each of TIMELINE_TRIGGER_KEYS */
} TimelineReader;

typedef struct { /* a section or an act that is being given its keys */
    const TimelineKey *keys;
    void *target;
    const char *owner; /* for messages */
    uint32_t seen;     /* a bit for each of `keys` */
    uint32_t given;
    bool is_act;
} ReaderForm;

#define READER_ERROR(reader, ...) Faults_Error((reader)->faults, (reader)->line, __VA_ARGS__)

/* timeline_names.c */
/* Returns where the bytes were put, or 0 after stopping the reader. */
int32_t Reader_Append(TimelineReader *reader, ReaderBuffer *buffer, const void *bytes, size_t size);
/* Letter case is ignored. */
bool Reader_Same(const char *a, const char *b);
const char *Reader_Name(const TimelineReader *reader, int32_t element);
/* NULL after a fault. */
TimelineElement *Reader_Declare(TimelineReader *reader, ElementKind kind, const char *name);
/* TIMELINE_NONE, and no fault, if there is none. */
int32_t Reader_Look(TimelineReader *reader, const char *name);
/* These three return TIMELINE_NONE after a fault. */
int32_t Reader_FindActor(TimelineReader *reader, const char *name);
int32_t Reader_Find(TimelineReader *reader, const char *name);
int32_t Reader_Asset(TimelineReader *reader, AssetKind kind, char *path);

/* timeline_values.c */
/* `value` is NULL for a bare word. */
void Reader_SetKey(TimelineReader *reader, ReaderForm *form, const char *key, char *value);

/* timeline_acts.c: "ELEMENT VERB key=value ...". Returns false after a fault. */
bool Reader_Act(TimelineReader *reader, char *text, TimelineAct *act);

/* timeline_finish.c: an act's defaults, and the rules that hold between its keys. */
void Reader_FinishAct(TimelineReader *reader, TimelineAct *act);

/* timeline_trigger.c */
/* For a line, a heading or a key that had a fault or was passed over. */
void Reader_DoubtTrigger(TimelineReader *reader, const char *line, bool is_in_trigger);
/* Once all is read: takes back what was doubted. `given` is what [trigger] named. */
void Reader_SettleTrigger(TimelineReader *reader, uint32_t given);

/* timeline_check.c */
void Reader_CheckVariable(TimelineReader *reader, uint32_t given, int32_t value);
void Reader_CheckElement(TimelineReader *reader, TimelineElement *element);
void Reader_CheckTrigger(TimelineReader *reader, uint32_t given);
/* What takes the sorted acts: fights, paths and the scene's length. */
void Reader_CheckWhole(TimelineReader *reader);

#endif
