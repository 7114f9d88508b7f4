/* The four things done with a survey. Each returns a STATUS_ value. */
#ifndef CINE_PATCH_ACTIONS_H
#define CINE_PATCH_ACTIONS_H
#include "patch/survey.h"

/* `force` lets these two replace or remove a copied file or a marked line that the user edited. */
int Patch_Apply(const Survey *survey, bool force);
int Patch_Revert(const Survey *survey, bool force);
int Patch_Status(const Survey *survey);
int Patch_Diff(const Survey *survey);

#endif
