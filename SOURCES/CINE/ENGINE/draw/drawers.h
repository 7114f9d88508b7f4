/* The engine turns each point and fills each polygon outdoors through pointers. This puts routines of ours in
 * their place. */
#ifndef CINE_ENGINE_DRAW_DRAWERS_H
#define CINE_ENGINE_DRAW_DRAWERS_H
#include "CINE/ENGINE/borrow.h"

struct CineTransforms {
    Func_LongRotatePoint *rotate;
    Func_LongProjectPoint *project;
    Func_RotTransList *place_body;
    Func_ProjectList *project_body;
};

struct CineDrawers {
    Fill_Jump_Fn land;    /* for the polygons that have depths */
    Fill_Jump_Fn figures; /* for those of the actors, which the land then covers */
    Fill_Jump_Fn waders;  /* for those of the actors that heed the depths themselves, as one in water does */
    CineTransforms transforms;
};

/* Call either once the projection is set, which chooses two of the engine's transforms anew. */
void CineDrawers_Borrow(Borrowed &borrowed, const CineDrawers &ours);
/* For the game's own pass, which begins and ends in different calls of ours. */
void CineDrawers_Lend(const CineDrawers &ours);
void CineDrawers_TakeBack(void);
bool CineDrawers_AreLent(void);

/* The engine's own filler for the polygon in hand. */
S32 CineDrawers_FillPlainly(S32 count, Struc_Point *points, U16 colour);

#endif
