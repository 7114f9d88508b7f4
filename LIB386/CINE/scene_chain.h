/* A timeline, those that it leads to and every file that they name, read and checked together, so that a
   chain that starts cannot meet a bad file on the way. */
#ifndef CINE_SCENE_CHAIN_H
#define CINE_SCENE_CHAIN_H
#include "CINE/media_file.h"
#include "CINE/mod_path.h"
#include "CINE/timeline.h"

enum {
    CHAIN_MAX_SCENES = 64, /* a ChainSet has a bit for each */
    CHAIN_MAX_FILES = 512,
    CHAIN_MAX_MEMORY = 96 << 20 /* for its timelines and its decoded pictures and sounds together */
};

typedef struct {
    char *path;
    AssetKind kind;
    MediaInfo info;
    CinePicture picture; /* these two are the decoder's */
    void *audio;
} ChainFile;

typedef uint64_t ChainSet; /* of scenes */

#define CHAIN_BIT(scene) ((ChainSet)1 << (scene))

typedef struct {
    Timeline timeline;
    char path[MOD_PATH_SIZE];
    int16_t files[TIMELINE_MAX_ASSETS]; /* for each asset, its place in the chain's files or scenes */
    ChainSet leads_to;                  /* the scenes that can follow it, at once or later */
    bool can_end;                       /* it, or one of those, can be the chain's last */
} ChainScene;

typedef struct {
    int (*decode)(void *user, ChainFile *file, const void *bytes, size_t size); /* 0 refuses the file */
    void (*release)(void *user, ChainFile *file);
    void *user;
} ChainDecoder;

typedef struct {
    ChainScene scenes[CHAIN_MAX_SCENES];
    ChainFile files[CHAIN_MAX_FILES];
    int32_t scene_count, file_count;
    ModInfo mod;
    Translation translation;
    ChainDecoder decoder;
} SceneChain;

/* The mod's folder is that of `path`. Without a decoder, files are only checked. Returns true if there was no
   error; call SceneChain_Free either way. The first scene's trigger holds what could be read.
   Faults in the language's file are told, but not counted: the timeline's own texts stand in. */
bool SceneChain_LoadIn(SceneChain *chain, const char *path, CineLanguage language,
                       const ChainDecoder *decoder, Faults *faults);
/* In English. */
bool SceneChain_Load(SceneChain *chain, const char *path, const ChainDecoder *decoder, Faults *faults);
void SceneChain_Free(SceneChain *chain);

/* The scene that follows once that act has changed this one. TIMELINE_NONE, for the act too, is none. */
int32_t SceneChain_Next(const ChainScene *scene, int32_t change);
/* Where one of a scene's files lies. Returns what ModPath_Resolve does. */
const char *SceneChain_Resolve(const SceneChain *chain, const ChainScene *scene, int32_t asset,
                               char path[MOD_PATH_SIZE]);

/* A step of loading: fills in `leads_to` and `can_end`, and refuses a loop that has no way out and in which
 * no time passes. */
void SceneChain_TraceWays(SceneChain *chain, Faults *faults);
/* For a chain that has loaded: whether the scenes from `first` on can follow each other when the game is in
   `cube`, or anywhere for TIMELINE_NONE. None may declare an actor that an earlier one has killed in the same
   stay in a cube, nor need with `preload` a cube that the chain is not in. Each scene is looked at once, on
   the first way that leads to it. SceneChain_Load has done this for the cube that the first scene's trigger
   names. */
bool SceneChain_CheckFrom(const SceneChain *chain, int32_t first, int32_t cube, Faults *faults);

#endif
