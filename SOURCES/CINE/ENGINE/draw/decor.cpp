#include "CINE/ENGINE/draw/decor.h"

void CineDecorInSight::save() {
    count = CubeMode == CUBE_EXTERIEUR ? Fixed_Clamp(NbObjDecors, 0, MAX_OBJ_DECORS) : 0;
    listed = NbObjScreen;
    for (S32 i = 0; i < count; i++)
        flags[i] = ListDecors[i].Body;
    if (CubeMode == CUBE_EXTERIEUR)
        memcpy(list, ListTriExt, sizeof list);
}

void CineDecorInSight::restore() const {
    for (S32 i = 0; i < count; i++)
        ListDecors[i].Body = flags[i];
    if (CubeMode == CUBE_EXTERIEUR)
        memcpy(ListTriExt, list, sizeof list);
    NbObjScreen = listed;
    /* The decor may have moved in the engine's cache. */
    for (S32 i = 0; count && i < listed; i++)
        ListTriExt[i].PtrDec = &ListDecors[list[i].Num];
}
