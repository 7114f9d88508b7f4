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
    bool has_asked_scenes;
} CheckedMod;

/* Reads mod.ini and the translations in the folder of the file `beside`. Returns false if mod.ini has an
 * error, which might be the cause of any other. Call CheckedMod_Close either way. */
bool CheckedMod_Open(CheckedMod *mod, Checker *checker, const char *beside);
void CheckedMod_Close(CheckedMod *mod);

/* For each scene at its top. Says nothing. */
void CheckedMod_AddScene(CheckedMod *mod, const char *path);
/* Whether it has a mod.ini or a translation, which all its scenes share. */
bool CheckedMod_IsStory(const CheckedMod *mod);
/* What only all its scenes together can tell. Where they `are_loose`, they are not of one mod, and so need
 * not reach each other. */
void CheckedMod_CheckWhole(CheckedMod *mod, bool are_loose);
/* As much of that as concerns the chain from one scene on. It is said as the mod is closed. */
void CheckedMod_AskFor(CheckedMod *mod, const char *path);

#endif
