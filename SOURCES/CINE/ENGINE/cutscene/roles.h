/* The bodies of a cutscene's actors, and the lengths of their animations. */
#ifndef CINE_ENGINE_CUTSCENE_ROLES_H
#define CINE_ENGINE_CUTSCENE_ROLES_H
#include "CINE/ENGINE/borrow.h"

int32_t CineRoles_AnimLength(int32_t slot, int32_t anim, int32_t plays);
bool CineRoles_HasBody(int32_t slot, int32_t body);
int32_t CineRoles_Body(int32_t slot);
void CineRoles_Dress(int32_t slot, int32_t body);

#endif
