#include "CINE/ENGINE/draw/decor.h"

void CineDecorInSight::save() {
    count = CubeMode == CUBE_EXTERIEUR ? Fixed_Clamp(NbObjDecors, 0, MAX_OBJ_DECORS) : 0;
    listed = count ? NbObjScreen : 0;
    for (S32 i = 0; i < count; i++)
        flags[i] = ListDecors[i].Body;
    for (S32 i = 0; i < listed; i++)
        list[i] = static_cast<S32>(ListTriExt[i].Num);
}

void CineDecorInSight::restore() const {
    for (S32 i = 0; i < count; i++)
        ListDecors[i].Body = flags[i];
    for (S32 i = 0; i < listed; i++) {
        ListTriExt[i].Num = list[i];
        ListTriExt[i].PtrDec = &ListDecors[list[i]];
    }
    if (count)
        NbObjScreen = listed;
}
