/* The list itself. Read the engine's source before you add to it: whatever the game may read is borrowed in
 * the bridge instead. */
#include "witness/list.h"

enum {
    BODIES = VIEWS | FILL | SUBJECT, /* the turns that draw polygons */
    LAND = VIEWS | FILL
};

const ListEntry LIST[] = {
    /* ---- Filling a polygon ---- */
    {SCRATCH, BODIES,
     "Fill_Type Fill_Filler Fill_Color Fill_ClipFlag Fill_Trame_Parity Fill_Patch Fill_ReadFlag "
     "Fill_FirstPoint Fill_LastPoint "
     "Fill_LeftPoint Fill_RightPoint Clip_Num List_Clip_* Denom InvDenom YB_YA YC_YA",
     "Fill_Poly sets these up for each polygon, from its kind and its clipped corners."},
    {SCRATCH, BODIES,
     "Fill_Cur* Fill_Next_* Fill_LeftSlope Fill_RightSlope Fill_Gouraud_* Fill_MapU_* Fill_MapV_* Fill_W_* "
     "Fill_ZBuf_LeftSlope Fill_ZBuf_XSlope",
     "The walk down one polygon's edges, which starts from its top corner."},
    {SCRATCH, BODIES,
     "POLYFLAT_* POLYGOUR_* POLYTEXT_* POLYTEXZ_* POLYTZF_* POLYTZG_* GTEX_* Precalc_Inc Cur_Gouraud "
     "PerspectiveInvW PerspectiveWStack _ZZ28Filler_TextureZFogSmoothZBufE*",
     "A filler's copies of its slopes and pointers, which it takes anew at each polygon's first row."},
    {SCRATCH, BODIES, "Sph_* Z_Value", "One disc's colour, depth and box, set as it is begun."},
    {SCRATCH, BODIES,
     "Color ColorX ColorY Row LinePatch DX1 DY DZ IZ Z1 Z2 DXPatch DZPatch PtrLog PtrZBuf PtrZBuf1 YDX YDY "
     "YDY1 "
     "YDZ YIZ YPtrLog YPtrZBuf YPtrZBuf1",
     "One line's colour and steps, set as it is begun."},
    {SCRATCH, SUBJECT, "Fill_Flag_Fog Fill_Saut_Normal",
     "The game's own choice of fillers, for which this turn stands in, follows it at once."},

    /* ---- Drawing a body ---- */
    {SCRATCH, BODIES,
     "lBody PtrPoints PtrRotPoints PtrNormales PtrNormFaces PtrGroupes PtrListLights PtrListLightsFaces "
     "PtrTextures ListGroupAnim Current_Matrix TransX TransY TransZ PosXWr PosYWr PosZWr",
     "Places in the body that is being drawn, and where it stands. Each drawing starts by setting them."},
    {SCRATCH, BODIES,
     "TabMat Obj_ListRotatedPoints Obj_ListProjectedPoints ListLights ListSort Nb_Sort Off_Sort ListFillPoly",
     "That body's bones, points, lights and sorted faces, worked out anew for each."},
    {SCRATCH, BODIES | PLAYERS, "MatrixLib2",
     "Each of its users builds a rotation in it and applies it at once."},

    /* ---- Drawing a scene ---- */
    {SCRATCH, VIEWS, "Base Checked ListTri NbTriObj FlagFlip",
     "The sorting of one pass's actors, and its mode. AffScene starts them anew."},
    {SCRATCH, VIEWS, "TabCoorPoint MinYTabPoint MaxYTabPoint XS0 XS1 XS2 XS3 YS0 YS1 YS2 YS3",
     "The corners and the rows of one shadow."},
    {SCRATCH, VIEWS, "SpriteX SpriteY ColMask _ZZ4ItoaE15ItoaTempoString",
     "A sprite's place, the font's colour and a number's digits. Each caller sets them just before it "
     "draws."},
    {SCRATCH, VIEWS | BRICKS, "XScreen YScreen BufferClip",
     "One brick's place on the screen, and one row of a clipped picture."},
    {SCRATCH, VIEWS, "IncZ", "The step through the depth buffer while one box is covered by the land."},
    {SCRATCH, LAND, "SommetRot SommetAffichable TerrainTri Tab_Points",
     "One cube's projected ground, the cube that is next, and the triangle that is being filled."},
    {SCRATCH, FILL, "IsPolygonHidden", "The answer of one test of depth, which is read at once."},
    {SCRATCH, BODIES | PLAYERS | SAVE, "LastTriangle HQR_Flag", "Nothing reads these."},

    /* ---- Files ---- */
    {SCRATCH, BODIES | PLAYERS | SAVE, "HQF_header",
     "The head of the entry that is being loaded. Its loader has read it before it returns."},
    {SCRATCH, PLAYERS, "SearchPtrAnimAction", "Each reader has just called SearchAnim, which sets it."},
    {CACHE, BODIES | PLAYERS | SAVE,
     "*HQR_Bodys *HQR_Anims **HQR_Anims *HQR_ObjFix *HQR_Isle_Obj **HQR_Isle_Obj *HQRPtr* **HQRPtr*",
     "Bodies, animations and sprites that were loaded on demand, and when each was last used. The game asks "
     "for them by number each time."},
    {CACHE, LAND,
     "*HQR_CubeInfos *HQR_ListDecors *HQR_ListTexDef *HQR_MapIntensity *HQR_MapPGround *HQR_MapSommetY",
     "When each cube's land was last used. The horizon asks for the neighbours, as in the game's own pass."},
    {CACHE, LAND, "**HQR_ListDecors",
     "Which of the neighbours' decor was drawn. The game clears that as it enters one. The present cube's is "
     "watched as *ListDecors."},

    /* ---- What the turns are for ---- */
    {RESULT, VIEWS, "*Log", "The picture."},
    {RESULT, SUBJECT, "*Log", "The copy of the actor, which the game's pass then clears away."},
    {RESULT, VIEWS | FILL, "*pBoxMalloc pBoxFree pBoxStaticList pBoxMovingList",
     "The parts of the screen that are due to be shown. After these turns all of it is."},
    {RESULT, VIEWS | BRICKS, "ListBrickColon NbBrickColon",
     "The bricks of the picture on the screen. They are listed again before the game's own picture is "
     "shown."},
    {RESULT, FILL, "*Screen *PtrZBuffer *PtrPolySea NbAniPoly",
     "The background, its depths and its moving water, which the skipped pass left out."},
    {RESULT, SAVE, "PtrSave *BufferValidePos *Screen",
     "The game's own writing, of a checkpoint or of a save, which it builds in its background."},
};

const size_t LIST_COUNT = sizeof LIST / sizeof *LIST;
