#include "CINE/ENGINE/players/spots.h"

struct CineBox {
    S32 x0, y0, z0, x1, y1, z1;
};

static CineBox CineSpot_BoxOf(const T_OBJET &actor, S32 x, S32 y, S32 z) {
    const CineBox box = {x + actor.XMin, y + actor.YMin, z + actor.ZMin,
                         x + actor.XMax, y + actor.YMax, z + actor.ZMax};
    return box;
}

/* ---- The ground ---- */

bool CineSpot_IsHarmful(S32 code) {
    return code == CJ_WATER || code == CJ_ANIMATED_WATER || code == CJ_LAVE || code == CJ_ANIMATED_LAVE ||
           code == CJ_GAZ || code == CJ_ANIMATED_GAZ || code == CJ_ELECTRIC;
}

static bool CineSpot_IsInHurtingZone(CinePoint at) {
    enum {
        HURTS = 8
    };
    const S32 y = SDL_max(at.y, 0); /* zones stop at sea level */
    for (const T_ZONE *zone = ListZone; zone < ListZone + NbZones; zone++)
        if (zone->Type == HURTS && zone->Info1 && at.x >= zone->X0 && at.x < zone->X1 && y >= zone->Y0 &&
            y <= zone->Y1 && at.z >= zone->Z0 && at.z < zone->Z1)
            return true;
    return false;
}

/* The engine's own search for a shadow's ground knows only the decor that its camera sees. */
static Spot CineSpot_GroundOutdoors(CinePoint from) {
    const S32 terrain = CalculAltitudeObjet(from.x, from.z, -1);
    Spot spot = {GiveTerrainCol(from.x, from.z) ? SPOT_STEEP : SPOT_FIRM, terrain, false, false};
    NumDecorsCol = -1;
    const S32 top = ReajustPosDecors(from.x, from.z, from.x, from.z, terrain, from.y);
    if (NumDecorsCol != -1) {
        spot.ground = SPOT_FIRM;
        spot.y = top + 1;
    }
    spot.y = AdjustShadowObjects(from.x, from.z, spot.y, from.y);
    return spot;
}

static Spot CineSpot_GroundIndoors(CinePoint from) {
    GetShadow(from.x, from.y, from.z);
    const Spot spot = {WorldColBrick(from.x, ShadowY - 1, from.z) ? SPOT_FIRM : SPOT_NO_GROUND, ShadowY,
                       false, false};
    return spot;
}

static Spot CineSpot_Ground(CinePoint from) {
    FirstLoop = TRUE; /* so that actors count although they were not drawn */
    Spot spot = CubeMode == CUBE_EXTERIEUR ? CineSpot_GroundOutdoors(from) : CineSpot_GroundIndoors(from);
    if (ShadowTestObject != -1) {
        spot.ground = ListObjet[ShadowTestObject].Flags & OBJ_CARRIER ? SPOT_FIRM : SPOT_HARMFUL;
        spot.y++;
    } else if (CineSpot_IsHarmful(PtrWorldCodeBrick(from.x, spot.y - 1, from.z) >> 4)) {
        spot.ground = SPOT_HARMFUL;
    }
    return spot;
}

/* ---- What is in the way ---- */

static bool CineSpot_MeetsScenery(CineBox box) {
    enum {
        SOLID = 1
    };
    NumDecorsCol = -1;
    if (CubeMode == CUBE_EXTERIEUR && WorldColBrickDecors(box.x0, box.y0 + 1, box.z0, box.x1, box.y1, box.z1))
        return true;
    for (S32 corner = 0; corner < 4; corner++) {
        const S32 x = corner & 1 ? box.x1 : box.x0, z = corner & 2 ? box.z1 : box.z0;
        if (CubeMode == CUBE_EXTERIEUR ? WorldColBrickExt(x, box.y0, z) == SOLID
                                       : WorldColBrickFull(x, box.y0, z, box.y1 - box.y0) != 0)
            return true;
    }
    return false;
}

static bool CineSpot_MeetsActor(CineBox box) {
    for (const T_OBJET *actor = ListObjet; actor < ListObjet + NbObjets; actor++) {
        const CineBox other = CineSpot_BoxOf(*actor, actor->Obj.X, actor->Obj.Y, actor->Obj.Z);
        if (actor->Obj.Body.Num != -1 && box.x0 < other.x1 && box.x1 > other.x0 && box.y0 < other.y1 &&
            box.y1 > other.y0 && box.z0 < other.z1 && box.z1 > other.z0)
            return true;
    }
    return false;
}

static bool CineSpot_IsWalledOff(CinePoint to) {
    enum {
        SAMPLES = 12,
        KNEE_HIGH = 2 * SIZE_BRICK_Y
    };
    const T_OBJ_3D &hero = ListObjet[NUM_PERSO].Obj;
    for (S32 i = 1; i < SAMPLES; i++)
        if (PtrWorldColBrick(RegleTrois(hero.X, to.x, SAMPLES, i),
                             RegleTrois(hero.Y, to.y, SAMPLES, i) + KNEE_HIGH,
                             RegleTrois(hero.Z, to.z, SAMPLES, i)))
            return true;
    return false;
}

Spot CineSpot_Survey(const T_OBJET &body, CinePoint from) {
    const S32 last = (SIZE_CUBE_X - 1) * SIZE_BRICK_XZ;
    Spot spot = {SPOT_NO_GROUND, from.y, false, false};
    if (SDL_min(from.x, from.z) >= SIZE_BRICK_XZ && SDL_max(from.x, from.z) <= last)
        spot = CineSpot_Ground(from);
    if (spot.ground != SPOT_FIRM)
        return spot;
    const CinePoint at = {from.x, spot.y, from.z};
    const CineBox box = CineSpot_BoxOf(body, at.x, at.y, at.z);
    spot.ground = CineSpot_IsInHurtingZone(at) ? SPOT_HARMFUL : SPOT_FIRM;
    spot.is_taken = CineSpot_MeetsScenery(box) || CineSpot_MeetsActor(box);
    spot.is_walled_off = CineSpot_IsWalledOff(at);
    return spot;
}
