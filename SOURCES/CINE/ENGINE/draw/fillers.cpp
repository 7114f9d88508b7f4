#include "CINE/ENGINE/draw/fillers.h"

void CineFillers_Replace(Fill_Jump_Fn filler) {
    static Fill_Jump_Fn table[POLY_FLAG_ZBUFFER + 1];
    for (size_t i = 0; i < sizeof table / sizeof *table; i++)
        table[i] = filler;
    Fill_Saut_Normal = table;
}

S32 CineFillers_CallEngine(S32 count, Struc_Point *points, U16 colour) {
    return Fill_FogZBuf_Table_Jumps[Fill_Type](count, points, colour);
}
