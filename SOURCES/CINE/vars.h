/* The console variables and cfg keys. All values travel as text, so that a bad one can be refused. */
#ifndef CINE_VARS_H
#define CINE_VARS_H
#include "CINE/ease.h"

enum {
    VAR_TEXT_SIZE = 256
}; /* the engine's cfg holds 255 bytes a value */

typedef struct {
    int32_t blend, blend_frames, blend_classic, blend_interior, trace, free_camera;
    Ease blend_ease;
    char dir[VAR_TEXT_SIZE];
} CineVars;

typedef struct CineVar {
    const char *name;    /* in the console; NULL if a command sets it */
    const char *cfg_key; /* NULL if it is not stored */
    const char *initial;
    const char *choices; /* completes "expected ..." */
    const char *help;
    int (*set)(const struct CineVar *var,
               const char *text); /* returns 0, changing nothing, for a bad value */
    void (*get)(const struct CineVar *var, char text[VAR_TEXT_SIZE]);
    void *value; /* for those two */
} CineVar;

const CineVars *Vars_Get(void);
/* Every variable in turn, from 0; NULL past the last. */
const CineVar *Vars_At(int index);
void Vars_Reset(void);
/* Takes a stored value, or for NULL the default. A bad one gets the default and a warning. */
void Vars_Load(const CineVar *var, const char *stored);

/* The mod folder: cine_dir, from the user folder if it is relative. Lasts until the next call. */
const char *Vars_ModDir(void);

#endif
