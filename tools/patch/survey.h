/* Each file that a patch set has to do with, as it is, as it would be without us and as it would be with
 * us. All is worked out before anything is written, so a set that does not fit changes nothing. */
#ifndef CINE_PATCH_SURVEY_H
#define CINE_PATCH_SURVEY_H
#include "patch/patch_set.h"

typedef struct {
    char *path; /* within the engine's folder */
    Blob now, clean, patched;
    bool is_copy;
    bool recorded; /* the manifest names it */
    bool edited;   /* a file in our folders that holds something we did not write */
} Entry;

typedef struct {
    const char *engine;
    const char *only; /* as in the set */
    Entry *entries;   /* in the order of writing: the copies, the hooked files, and then HOOKS_COPY */
    int count;
    Entry manifest;
    Hooks installed;  /* what HOOKS_COPY holds now */
    int misfits;      /* hooks that found no place */
    int edited_hooks; /* lines of ours that the user has changed */
} Survey;

/* Returns false, having said why, if the engine cannot be read or is not one that the set is for. Without
 * `seek` any engine will do, `patched` is left out and no anchor is sought. Free the survey in either
 * case. */
bool Survey_Take(Survey *survey, const char *engine, const PatchSet *set, bool seek);
void Survey_Free(Survey *survey);

#endif
