/* The rules.ini of the mod folder, as the running game holds it. */
#ifndef CINE_MOD_RULES_H
#define CINE_MOD_RULES_H
#include "CINE/rules.h"

void ModRules_Reset(void);
/* Each tick: reads the file if the mod folder has changed, and reports rules for zones that the cube
 * lacks. */
void ModRules_Refresh(int32_t cube, int new_cube);
/* Returns 0, keeping the last good rules, if the file has a fault. No file is no rules. */
int ModRules_Reload(void);
/* Lays the rules over *style. Returns the name of the file that gave the length, or NULL if none did. */
const char *ModRules_Apply(int32_t cube, int32_t zone, RuleWay way, BlendStyle *style);

#endif
