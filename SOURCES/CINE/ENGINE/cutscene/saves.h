/* A save, and the checkpoint of a clover, see the world as the director prepares it. Then it is put back. */
#ifndef CINE_ENGINE_CUTSCENE_SAVES_H
#define CINE_ENGINE_CUTSCENE_SAVES_H
#include "CINE/ENGINE/engine.h"

void CineSaves_NoteLoadedFile(void);
/* A save may come from another player's folder, or from the subfolder that `savebug` writes in. */
const char *CineSaves_StateFolder(int32_t index);
const char *CineSaves_MakeStateFolder(void);

#endif
