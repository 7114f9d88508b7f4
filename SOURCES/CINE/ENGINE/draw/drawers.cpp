#include "CINE/ENGINE/draw/drawers.h"

enum {
    CINE_POLYGON_KINDS = POLY_FLAG_ZBUFFER + 1
};

/* The engine's own, while ours stand in for them. */
static struct {
    Fill_Jump_Fn land[CINE_POLYGON_KINDS], figures[CINE_POLYGON_KINDS], waders[CINE_POLYGON_KINDS];
    CineTransforms transforms;
    bool are_lent;
} s_cine_drawers;

static void CineDrawers_SetTransforms(const CineTransforms &transforms) {
    LongRotatePoint = transforms.rotate;
    LongProjectPoint = transforms.project;
    RotTransList = transforms.place_body;
    ProjectList = transforms.project_body;
}

static void CineDrawers_Set(const CineDrawers &ours) {
    if (!s_cine_drawers.land[0]) {
        memcpy(s_cine_drawers.land, Fill_FogZBuf_Table_Jumps, sizeof s_cine_drawers.land);
        memcpy(s_cine_drawers.figures, Fill_Fog_Table_Jumps, sizeof s_cine_drawers.figures);
        memcpy(s_cine_drawers.waders, Fill_FogNZW_Table_Jumps, sizeof s_cine_drawers.waders);
    }
    for (int kind = 0; kind < CINE_POLYGON_KINDS; kind++) {
        Fill_FogZBuf_Table_Jumps[kind] = ours.land;
        Fill_Fog_Table_Jumps[kind] = ours.figures;
        Fill_FogNZW_Table_Jumps[kind] = ours.waders;
    }
    CineDrawers_SetTransforms(ours.transforms);
}

void CineDrawers_Borrow(Borrowed &borrowed, const CineDrawers &ours) {
    borrowed.keepBytes(Fill_FogZBuf_Table_Jumps, sizeof s_cine_drawers.land)
        .keepBytes(Fill_Fog_Table_Jumps, sizeof s_cine_drawers.figures)
        .keepBytes(Fill_FogNZW_Table_Jumps, sizeof s_cine_drawers.waders);
    borrowed.keep(LongRotatePoint).keep(LongProjectPoint).keep(RotTransList).keep(ProjectList);
    CineDrawers_Set(ours);
}

void CineDrawers_Lend(const CineDrawers &ours) {
    const CineTransforms own = {LongRotatePoint, LongProjectPoint, RotTransList, ProjectList};
    if (!s_cine_drawers.are_lent)
        s_cine_drawers.transforms = own;
    s_cine_drawers.are_lent = true;
    CineDrawers_Set(ours);
}

void CineDrawers_TakeBack(void) {
    if (!s_cine_drawers.are_lent)
        return;
    s_cine_drawers.are_lent = false;
    memcpy(Fill_FogZBuf_Table_Jumps, s_cine_drawers.land, sizeof s_cine_drawers.land);
    memcpy(Fill_Fog_Table_Jumps, s_cine_drawers.figures, sizeof s_cine_drawers.figures);
    memcpy(Fill_FogNZW_Table_Jumps, s_cine_drawers.waders, sizeof s_cine_drawers.waders);
    CineDrawers_SetTransforms(s_cine_drawers.transforms);
}

bool CineDrawers_AreLent(void) {
    return s_cine_drawers.are_lent;
}

S32 CineDrawers_FillPlainly(S32 count, Struc_Point *points, U16 colour) {
    const Fill_Jump_Fn *fillers = Fill_Flag_NZW       ? s_cine_drawers.waders
                                  : Fill_Flag_ZBuffer ? s_cine_drawers.land
                                                      : s_cine_drawers.figures;
    return fillers[Fill_Type](count, points, colour);
}
