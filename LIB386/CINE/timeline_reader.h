/* Private to the timeline_*.c files: the state of one reading. */
#ifndef CINE_TIMELINE_READER_H
#define CINE_TIMELINE_READER_H
#include "CINE/ini_file.h"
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
    const TimelineContext *context; /* or NULL */
    Faults *faults;
    int line;
    bool stopped; /* past a limit, or out of memory */
    ReaderBuffer texts, conditions, answers, phrases;
    /* A for=auto may be of another length once its voice or its translation is known. */
    bool guesses_times;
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

#define READER_CONDITION_SHAPE \
    "up to 8 tests such as \"helped = 1, 201 >= 2\", with = != < <= > or >=, and in an act within quotes"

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
int32_t Reader_Asset(TimelineReader *reader, AssetKind kind, char *path, bool is_translated);

/* timeline_values.c */
/* `value` is NULL for a bare word. */
void Reader_SetKey(TimelineReader *reader, ReaderForm *form, const char *key, char *value);
/* Returns where the text was put, or 0 after a fault. */
int32_t Reader_Text(TimelineReader *reader, char *text);

/* timeline_conditions.c. These three return false if the text has the wrong shape, and report other
 * faults. */
bool Reader_Variable(TimelineReader *reader, const char *text, int32_t *var);
bool Reader_Condition(TimelineReader *reader, const char *text, Condition *condition);
/* Gives what an act or an answer holds as its `condition`. */
bool Reader_AddCondition(TimelineReader *reader, const char *text, int32_t *condition);
/* Its variable, after a fault too. */
int32_t Reader_Item(TimelineReader *reader, const char *name);
void Reader_WarnOfWrite(TimelineReader *reader, int32_t var);

/* timeline_speech.c: texts and voices in the player's language, and the length of a line. */
/* Notes a text under its id, and replaces it with its translation. `voice` is for PHRASE_SPOKEN alone. */
void Reader_Translate(TimelineReader *reader, const char *id, int32_t *text, PhraseKind kind, int32_t *voice);
void Reader_FinishSay(TimelineReader *reader, TimelineAct *act);

/* timeline_choice.c */
/* Returns false if the key is neither an answer's nor its condition's. */
bool Reader_ChoiceEntry(TimelineReader *reader, TimelineElement *choice, const IniEntry *entry);
void Reader_CheckChoice(TimelineReader *reader, TimelineElement *choice);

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
