/* The game's camera in co-op. It stays with the player in front, but visits another for his dialogue. */
#ifndef CINE_ENGINE_PLAYERS_CAMERA_H
#define CINE_ENGINE_PLAYERS_CAMERA_H
#include "CINE/ENGINE/engine.h"

/* The game has aimed it, at whoever is in slot 0. */
void CineCoopCamera_NoteAimed(void);
/* Takes it to whoever is in slot 0, unless it is there. */
void CineCoopCamera_Fetch(void);

#endif
