/* The rules files of the mod folder, as the cameras use them. */
#ifndef CINE_MOD_RULES_H
#define CINE_MOD_RULES_H
#include "CINE/rules.h"

#include <stdbool.h>

/* Each tick: reports rules for zones that the cube lacks, once for each stay and each reading. */
void ModRules_Refresh(int32_t cube, bool is_new_cube);
/* Lays the files over *style, the strongest last. Returns the name of the file that gave the length, such as
   "lute/rules.ini", or NULL if none did. The name lasts until the mod folder is read again. */
const char *ModRules_Apply(int32_t cube, int32_t zone, RuleWay way, BlendStyle *style);

#endif
