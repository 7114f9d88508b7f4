/* Where a reader sends what is wrong with a file. */
#ifndef CINE_FAULTS_H
#define CINE_FAULTS_H
#include <stddef.h>

enum {
    FAULT_TEXT_SIZE = 512,
    FAULT_MAX_SHOWN = 200 /* errors, and as many warnings; later ones are only counted */
};

typedef struct {
    /* Gets "file:line: what is wrong", with no line break or control character. NULL only counts. */
    void (*report)(void *user, const char *message);
    void *user;
    const char *file; /* the name that messages start with */
    int errors, warnings;
} Faults;

/* Line 0 speaks of the file as a whole. */
void Faults_Error(Faults *faults, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));
void Faults_Warning(Faults *faults, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* What is done to every message, so that no file can drive a terminal: each control character and each byte
 * that is not UTF-8 becomes "?". */
void Faults_MakePrintable(char *text);
/* A `report` that writes a line to the FILE given as `user`. */
void Faults_Print(void *stream, const char *message);

/* Picks the known word nearest to a mistyped one. */
typedef struct {
    const char *typed;
    int distance;
    char text[96]; /* "", or "; did you mean 'word'?", ready to end a message */
} Hint;

void Hint_Start(Hint *hint, const char *typed);
void Hint_Offer(Hint *hint, const char *word);
/* Both at once, for a list that ends with NULL. Returns hint->text. */
const char *Hint_Among(Hint *hint, const char *typed, const char *const *words);

#endif
