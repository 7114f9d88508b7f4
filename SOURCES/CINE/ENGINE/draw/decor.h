/* Drawing a landscape notes which decor is in sight. Shadows heed only that, and so do the game's
 * collisions. */
#ifndef CINE_ENGINE_DRAW_DECOR_H
#define CINE_ENGINE_DRAW_DECOR_H
#include "CINE/ENGINE/engine.h"

struct CineDecorInSight {
    S32 count, flags[MAX_OBJ_DECORS];
    S32 listed;
    T_LIST_TRI list[MAX_OBJ_DECORS];

    void save();
    void restore() const;
};

#endif
