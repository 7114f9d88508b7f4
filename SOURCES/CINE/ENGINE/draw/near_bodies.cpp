#include "CINE/ENGINE/draw/near_bodies.h"

#include "CINE/ENGINE/draw/near_polygon.h"
#include "CINE/ENGINE/game.h"

extern "C" {
#include "CINE/clip.h"
}

enum {
    CINE_MOST_PARTS = 550, /* of a body in the engine's lists, and as many points */
    CINE_LINE_PART = 96,   /* the kinds below are faces, the odd ones with four corners */
    CINE_PART_KINDS = 99,  /* the last two are spheres */
    CINE_UNSEEN = INT16_MIN
};

static struct {
    S32 nearest;        /* the depth from which bodies are drawn */
    S32 nearest_origin; /* of decor; it may be behind the eye */
    Func_ProjectList *project_body;
    Func_LongProjectPoint *project_point;
    CinePartDrawer drawers[CINE_PART_KINDS];

    /* The body being drawn. */
    CinePoint seen[CINE_MOST_PARTS];
    TYPE_PT projected[CINE_MOST_PARTS];
    const U16 *face; /* starts with the numbers of its points */
    Fill_Jump_Fn *fillers;
} s_cine_cut;

static S32 CineCut_FillFace(S32 count, Struc_Point *points, U16 colour) {
    const ClipVolume volume = {s_cine_cut.nearest, ClipZFar - 1, LFactorX, CineNear_Reach()};
    const CineNearPaint paint = {static_cast<S32>(Fill_Type), colour, INT32_MAX};
    ClipCorner corners[4] = {};
    for (S32 i = 0; i < count; i++) {
        corners[i].seen = s_cine_cut.seen[s_cine_cut.face[i]];
        corners[i].u = points[i].Pt_MapU;
        corners[i].v = points[i].Pt_MapV;
        corners[i].light = points[i].Pt_Light;
    }
    Fill_Saut_Normal = s_cine_cut.fillers;
    CineNear_Fill(volume, paint, corners, count);
    return TRUE;
}

static S32 CineCut_DrawFace(U32 kind, void *face) {
    static Fill_Jump_Fn cutters[POLY_FLAG_ZBUFFER + 1];
    for (size_t i = 0; i < SDL_arraysize(cutters); i++)
        cutters[i] = CineCut_FillFace;
    Borrowed game;
    s_cine_cut.face = static_cast<const U16 *>(face);
    s_cine_cut.fillers = Fill_Saut_Normal;
    game.set(Fill_Saut_Normal, cutters);
    return s_cine_cut.drawers[kind](kind, face);
}

/* These are drawn whole or not at all, from where their points really fall. */
static S32 CineCut_DrawLineOrSphere(U32 kind, void *part) {
    const U16 *points = static_cast<const U16 *>(part) + 2;
    for (int i = 0; i < (kind == CINE_LINE_PART ? 2 : 1); i++) {
        if (s_cine_cut.projected[points[i]].X == CINE_UNSEEN)
            return FALSE;
        Obj_ListProjectedPoints[points[i]] = s_cine_cut.projected[points[i]];
    }
    return s_cine_cut.drawers[kind](kind, part);
}

static bool CineCut_NeedsCutting(const TYPE_PT *projected, const TYPE_VT16 *points, S32 count, S32 eye_z) {
    bool is_partly_lost = false, is_partly_ahead = false;
    for (S32 i = 0; i < count; i++) {
        is_partly_lost = is_partly_lost || SDL_max(abs(projected[i].X), abs(projected[i].Y)) > CLIP_WIDEST;
        is_partly_ahead = is_partly_ahead || eye_z - points[i].Z >= s_cine_cut.nearest;
    }
    return is_partly_lost && is_partly_ahead &&
           lBody->NbPolys + lBody->NbLines + lBody->NbSpheres <= CINE_MOST_PARTS;
}

static void CineCut_Project(TYPE_PT *projected, TYPE_VT16 *points, S32 count, S32 eye_x, S32 eye_y,
                            S32 eye_z) {
    Borrowed game;
    game.set(NearClip, s_cine_cut.nearest);
    s_cine_cut.project_body(projected, points, count, eye_x, eye_y, eye_z);
    if (!CineCut_NeedsCutting(projected, points, count, eye_z)) {
        memcpy(Poly_Jump, s_cine_cut.drawers, sizeof s_cine_cut.drawers);
        return;
    }
    for (S32 kind = 0; kind < CINE_PART_KINDS; kind++)
        Poly_Jump[kind] = kind < CINE_LINE_PART ? CineCut_DrawFace : CineCut_DrawLineOrSphere;
    for (S32 i = 0; i < count; i++) {
        s_cine_cut.seen[i] = CineGame_Point(points[i].X - eye_x, points[i].Y - eye_y, eye_z - points[i].Z);
        s_cine_cut.projected[i] = projected[i];
        projected[i].X = projected[i].Y = 0;
        if (points[i].Z == eye_z) /* the engine divides by a corner's depth */
            points[i].Z++;
    }
    ScreenXMin = ClipXMin;
    ScreenYMin = ClipYMin;
    ScreenXMax = ClipXMax;
    ScreenYMax = ClipYMax;
}

S32 CineCut_ProjectOrigin(S32 x, S32 y, S32 z) {
    return s_cine_cut.project_point(x, y, z) || CameraZr - z >= s_cine_cut.nearest_origin;
}

void CineCut_Enter(Borrowed &borrowed, const CineView &view, S32 game_near) {
    enum {
        LONGEST_DECOR = 8192 /* from its origin */
    };
    s_cine_cut.nearest = CineView_Near(&view, game_near);
    s_cine_cut.nearest_origin = Fixed_Mix(game_near, -LONGEST_DECOR, view.closeness);
    s_cine_cut.project_body = ProjectList;
    s_cine_cut.project_point = LongProjectPoint;
    memcpy(s_cine_cut.drawers, Poly_Jump, sizeof s_cine_cut.drawers);
    if (view.closeness)
        borrowed.keepBytes(Poly_Jump, sizeof s_cine_cut.drawers).set(ProjectList, CineCut_Project);
}
