/* Lays a cutscene's overlay under the game's box and menu, which are already in the frame. */
#ifndef CINE_ENGINE_TALK_OVERLAY_H
#define CINE_ENGINE_TALK_OVERLAY_H
#include "CINE/ENGINE/engine.h"

struct CineTalkParts { /* what the game has drawn so far */
    bool has_box;
    S32 menu_rows;
};

void CineTalkOverlay_Draw(CinePicture frame, const U8 *palette, CineTalkParts parts);

#endif
