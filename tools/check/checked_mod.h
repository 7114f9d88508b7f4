/* A mod that is being checked, as a whole or for one of its scenes. */
#ifndef CINE_CHECK_CHECKED_MOD_H
#define CINE_CHECK_CHECKED_MOD_H
#include "check/checker.h"
#include "check/plot.h"

typedef struct {
    Checker *checker;
    char *prefix; /* its folder with the slash, or "" */
    ModInfo info;
    Languages languages;
    Plot plot;
    Faults faults;
    bool has_gaps; /* a chain has an error, so its story cannot be told */
} CheckedMod;

/* Reads mod.ini and the translations in the folder of the file `beside`. Returns false if mod.ini has an
 * error, which might be the cause of any other. Call CheckedMod_Close either way. */
bool CheckedMod_Open(CheckedMod *mod, Checker *checker, const char *beside);
void CheckedMod_Close(CheckedMod *mod);

/* For each scene at its top. Says nothing. */
void CheckedMod_AddScene(CheckedMod *mod, const char *path);
/* What only all its scenes together can tell: of the whole, or of the chain from one scene on. Where the
 * scenes `are_loose`, they are not of one mod, and so need not reach each other. */
void CheckedMod_CheckWhole(CheckedMod *mod, bool are_loose);
void CheckedMod_CheckFrom(CheckedMod *mod, const char *path);

#endif
