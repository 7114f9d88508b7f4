/* The game names a save that is made with a pad after its island, in the game's own 8-bit letters, as in
 * "Désert de la Feuille Blanche". Those bytes are no file name where paths are UTF-8 (see manifest.rc). */
#ifndef CINE_SAVE_PATH_H
#define CINE_SAVE_PATH_H
#include <stddef.h>

/* Rewrites the path's last part, if need be, so that it names the file that a stock engine would write.
 * `size` is the room at `path`. A path that would outgrow it stays as it is. */
void SavePath_Mend(char *path, size_t size);

#endif
