/* The user folder that a run gets: PLAYER_USER_FOLDER in its folder. A failure leaves its cause in errno. */
#ifndef CINE_USER_FOLDER_H
#define CINE_USER_FOLDER_H
#include "capture/route.h"

/* With the route's mod folder as `cine`. */
bool UserFolder_Make(const char *path, const Route *route);
/* A cfg is always written, so that one beside the game's data or the engine's template changes less. */
bool UserFolder_WriteCfg(const char *path, const Route *route);

#endif
