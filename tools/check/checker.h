/* One run of `check`: its options, what it has said, and the check of a single chain or rules file. */
#ifndef CINE_CHECK_CHECKER_H
#define CINE_CHECK_CHECKER_H
#include "CINE/rules.h"
#include "check/decoding.h"
#include "check/languages.h"
#include "game/game.h"

typedef struct {
    int32_t at;     /* milliseconds, or -1 */
    GameData *game; /* NULL without --game-dir */
    bool has_failed;
    FileList said; /* a scene that several chains reach is reported once */
    Decoding decoding;
    char *done_var_owners[TIMELINE_GAME_VARS];
} Checker;

typedef struct {
    const char *first;    /* the scene that starts it */
    const char *shown;    /* the scene of which the result speaks */
    Languages *languages; /* one whose file turns out faulty is marked so */
    FileList *reached;    /* gets its later scenes, unless it is NULL */
} CheckedChain;

Faults Checker_Faults(Checker *checker, const char *file);
/* Prints a file's result, which starts "PATH: fine, ". */
void Checker_PrintFine(const char *path, int count, const char *thing);
/* In each language of its mod. Returns false after an error in a timeline. */
bool Checker_Chain(Checker *checker, CheckedChain checked);
/* For rules that have been read. */
void Checker_Rules(Checker *checker, const char *path, const BlendRules *rules);
void Checker_Free(Checker *checker);

#endif
