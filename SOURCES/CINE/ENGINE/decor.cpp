/* Drawing a landscape notes which decor is in sight. Shadows heed only that, and so do the game's
 * collisions. */

struct CineDecorInSight {
    S32 count, flags[MAX_OBJ_DECORS];
    S32 listed, list[MAX_OBJ_DECORS]; /* by number, since the decor may move in the engine's cache */

    void save() {
        count = CubeMode == CUBE_EXTERIEUR ? Fixed_Clamp(NbObjDecors, 0, MAX_OBJ_DECORS) : 0;
        listed = count ? NbObjScreen : 0;
        for (S32 i = 0; i < count; i++)
            flags[i] = ListDecors[i].Body;
        for (S32 i = 0; i < listed; i++)
            list[i] = static_cast<S32>(ListTriExt[i].Num);
    }

    void restore() const {
        for (S32 i = 0; i < count; i++)
            ListDecors[i].Body = flags[i];
        for (S32 i = 0; i < listed; i++) {
            ListTriExt[i].Num = list[i];
            ListTriExt[i].PtrDec = &ListDecors[list[i]];
        }
        if (count)
            NbObjScreen = listed;
    }
};
