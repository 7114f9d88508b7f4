#include "CINE/ENGINE/borrow.h"

void (*volatile Borrowed::s_witness)(const char *, bool);
U8 Borrowed::s_stack[];
size_t Borrowed::s_used;

void CineBorrow_Camera(Borrowed &game) {
    game.keep(MatriceWorld)
        .keep(CameraX)
        .keep(CameraY)
        .keep(CameraZ)
        .keep(CameraAlpha)
        .keep(CameraBeta)
        .keep(CameraGamma);
    game.keep(CameraXr)
        .keep(CameraYr)
        .keep(CameraZr)
        .keep(CameraZrClip)
        .keep(NearClip)
        .keep(Xp)
        .keep(Yp)
        .keep(XpOrgw)
        .keep(YpOrgw);
    game.keep(XCentre).keep(YCentre).keep(LFactorX).keep(LFactorY).keep(FRatioX).keep(FRatioY);
    game.keep(AlphaLight).keep(BetaLight).keep(NormalXLight).keep(NormalYLight).keep(NormalZLight);
    game.keep(CameraXLight).keep(CameraYLight).keep(CameraZLight);
}

void CineBorrow_Drawing(Borrowed &game) {
    game.keep(X0).keep(Y0).keep(Z0).keep(Xp).keep(Yp);
    game.keep(ScreenXMin).keep(ScreenYMin).keep(ScreenXMax).keep(ScreenYMax);
    game.keep(PtrMap).keep(ObjPtrMap).keep(RepMask);
    game.keep(PtrTruePal).keep(PtrCLUTGouraud).keep(Fill_Logical_Palette);
}
