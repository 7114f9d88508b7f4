#include "island/game_files.h"

#include "island/formats.h"
#include "island/outer_files.h"
#include "world/sounds.h"

#include <assert.h>
#include <stdlib.h>

/* The engine names the ground's files after the island's number, and rains on island 0 only. */
enum {
    RAINY_ISLAND = 0,
    DRY_ISLAND = 2
};

static void Add(GameFiles *game, const char *name, Blob blob) {
    assert(game->count < GAME_MAX_FILES);
    game->files[game->count++] = (GameFile){name, blob};
}

static void AddAgain(GameFiles *game, const char *name) {
    const Blob *last = &game->files[game->count - 1].blob;
    Blob copy = {0};
    Blob_Add(&copy, last->data, last->size);
    Add(game, name, copy);
}

/* An engine with sound looks for a missing bank on the CD, and under --fixed-dt never ends the fade after
 * that. */
static Blob NoVoices(void) {
    Blob bank = {0};
    PUT32(&bank, 4); /* the size of its table of offsets */
    return bank;
}

void GameFiles_Build(GameFiles *game, int rain) {
    const int island = rain ? RAINY_ISLAND : DRY_ISLAND;
    Terrain terrain;
    Terrain_Build(&terrain);
    game->count = 0;
    Add(game, "anim.hqr", Format_Animations());
    Add(game, "anim3ds.hqr", Format_AnimatedSprites());
    Add(game, "body.hqr", Format_Figures());
    Add(game, "holomap.hqr", Format_Holomap(island, &terrain));
    Add(game, "lba_bkg.hqr", Format_Interior());
    Add(game, "objfix.hqr", Format_Items());
    Add(game, "ress.hqr", Format_Resources(island));
    Add(game, "samples.hqr", Format_Samples());
    Add(game, "scene.hqr", Format_Scenes(island));
    Add(game, "screen.hqr", Format_Screens());
    Add(game, "spriraw.hqr", Format_RawSprites());
    Add(game, "sprites.hqr", Format_Sprites());
    Add(game, "text.hqr", Format_Texts());
    /* From chapter 2 on, the rain stops and island 0 is read from its second pair of files. */
    Add(game, rain ? "citadel.ile" : "desert.ile", Format_Exterior(&terrain));
    if (rain)
        AddAgain(game, "citabau.ile");
    Add(game, rain ? "citadel.obl" : "desert.obl", Format_Decor());
    if (rain)
        AddAgain(game, "citabau.obl");
    Add(game, "emeraude.ile", Format_OuterIsland());
    Add(game, "emeraude.obl", Format_OuterDecor());
    Add(game, "music/tadpcm1.wav", Format_Music(MUSIC_FAIR));
    Add(game, "music/tadpcm2.wav", Format_Music(MUSIC_LULLABY));
    AddAgain(game, "music/tadpcm6.wav"); /* MUSIC_MENU */
    Add(game, "vox/en_gam.vox", NoVoices());
    Add(game, "vox/en_000.vox", Format_Voices());
    AddAgain(game, "vox/en_002.vox");
    AddAgain(game, "vox/en_003.vox");
    Add(game, "video/video.hqr", Format_Films());
    /* This name marks a folder as game data, so it comes last. */
    Add(game, "lba2.hqr", Format_EmptyArchive());
}

void GameFiles_Free(GameFiles *game) {
    for (int i = 0; i < game->count; i++)
        free(game->files[i].blob.data);
    game->count = 0;
}
