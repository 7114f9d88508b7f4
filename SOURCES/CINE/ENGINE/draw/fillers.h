/* The engine sends each polygon of the landscape through a table of fillers. This puts one of ours in their
 * place, until the engine next switches tables. */
#ifndef CINE_ENGINE_DRAW_FILLERS_H
#define CINE_ENGINE_DRAW_FILLERS_H
#include "CINE/ENGINE/engine.h"

void CineFillers_Replace(Fill_Jump_Fn filler);
S32 CineFillers_CallEngine(S32 count, Struc_Point *points, U16 colour);

#endif
