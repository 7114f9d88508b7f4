#include "CINE/ENGINE/actor.h"

Stance CineActor_Stance(const T_OBJET &actor) {
    const Stance stance = {{actor.Obj.X, actor.Obj.Y, actor.Obj.Z}, Angle_Wrap(actor.Obj.Beta)};
    return stance;
}

S32 CineActor_Carrier(const T_OBJET &actor) {
    const S32 slot = actor.CarryBy; /* decor counts on from CARRY_BY_DECORS */
    return slot >= 0 && slot < NbObjets && ListObjet[slot].Obj.Body.Num != -1 ? slot : -1;
}

Stance CineActor_AsCarrier(const T_OBJET &carrier) {
    Stance stance = CineActor_Stance(carrier);
    if (carrier.Flags & SPRITE_3D)
        stance.beta = 0;
    return stance;
}

void CineActor_Put(T_OBJET &actor, CinePoint at) {
    const bool outdoors = CubeMode == CUBE_EXTERIEUR;
    const S32 far_side = (outdoors ? SIZE_CUBE_X : SIZE_CUBE_X - 1) * SIZE_BRICK_XZ - 1;
    actor.OldPosX = actor.Obj.X = Fixed_Clamp(at.x, 0, far_side);
    actor.OldPosZ = actor.Obj.Z = Fixed_Clamp(at.z, 0, far_side);
    actor.OldPosY = actor.Obj.Y = outdoors ? Fixed_Clamp(at.y, INT16_MIN, INT16_MAX)
                                           : Fixed_Clamp(at.y, 0, (SIZE_CUBE_Y - 1) * SIZE_BRICK_Y);
}

void CineActor_Carry(T_OBJET &rider, Ride *ride, Stance before, Stance after) {
    const Stance from = CineActor_Stance(rider), to = Ride_Carry(ride, from, before, after);
    CineActor_Put(rider, to.at);
    if (rider.Flags & SPRITE_3D)
        return;
    rider.Obj.Beta = to.beta;
    /* The game turns a figure from this angle, and would turn him back to it. */
    rider.BoundAngle.Cur = Angle_Wrap(rider.BoundAngle.Cur + to.beta - from.beta);
}
