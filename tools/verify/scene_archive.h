/* Which cubes a game has, by the table of its scene archive. No scene is unpacked. */
#ifndef CINE_VERIFY_SCENE_ARCHIVE_H
#define CINE_VERIFY_SCENE_ARCHIVE_H
#include "CINE/faults.h"
#include "common/blob.h"

enum {
    ARCHIVE_MAX_CUBES = 1024
};

typedef struct {
    bool has[ARCHIVE_MAX_CUBES];
    uint64_t hash; /* of the file, which tells the game's editions apart */
} SceneArchive;

/* Seeks scene.hqr as the engine does: in any letter case, in the folder or in its Common. */
bool SceneArchive_Read(SceneArchive *archive, const char *game_dir, Faults *faults);
bool SceneArchive_Parse(SceneArchive *archive, const uint8_t *bytes, size_t size, Faults *faults);

#endif
