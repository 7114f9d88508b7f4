#include "CINE/scene_chain.h"

#include "CINE/ini_file.h"
#include "CINE/whole_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES_READ = 256 << 20
};

typedef struct {
    SceneChain *chain;
    Faults *faults;
    size_t memory, bytes_read;
} Loader;

typedef struct {
    const char *why;
    const char *missing; /* the path, if the file may not be there */
} FileFault;

static void refuse(Loader *loader, const ChainScene *scene, const TimelineAsset *asset, FileFault fault) {
    Hint hint = {NULL, 0, ""};
    if (fault.missing)
        ModPath_Hint(fault.missing, &hint);
    loader->faults->file = scene->path;
    Faults_Error(loader->faults, asset->line, "cannot use '%s': %s%s",
                 Timeline_Text(&scene->timeline, asset->path), fault.why, hint.text);
}

static const char *count_memory(Loader *loader, size_t memory) {
    loader->memory += memory;
    return loader->memory > CHAIN_MAX_MEMORY ? "with it, the chain's files take more than the limit of 96 MiB"
                                             : NULL;
}

static char *read_file(Loader *loader, const char *path, size_t limit, size_t *size, const char **why) {
    *why = "the chain's files are over the limit of 256 MiB on disk";
    if (loader->bytes_read > MOST_BYTES_READ)
        return NULL;
    char *bytes = WholeFile_Read(path, limit, size, why);
    loader->bytes_read += *size;
    return bytes;
}

/* Returns the file's place in the chain, or TIMELINE_NONE with the fault. */
static int32_t add_file(Loader *loader, AssetKind kind, const char *path, FileFault *fault) {
    SceneChain *chain = loader->chain;
    for (int32_t i = 0; i < chain->file_count; i++)
        if (chain->files[i].kind == kind && strcmp(chain->files[i].path, path) == 0)
            return i;
    ChainFile file = {.kind = kind};
    size_t size = 0;
    const char *why = "a chain has at most 512 files";
    char *bytes =
        chain->file_count < CHAIN_MAX_FILES ? read_file(loader, path, MEDIA_MAX_BYTES, &size, &why) : NULL;
    if (bytes)
        why = (kind == ASSET_IMAGE ? MediaFile_Picture : MediaFile_Sound)(bytes, size, &file.info);
    if (!why)
        why = count_memory(loader, file.info.memory);
    if (!why && !(file.path = strdup(path)))
        why = "out of memory";
    *fault = (FileFault){why, bytes ? NULL : path};
    if (!why)
        chain->files[chain->file_count++] = file;
    free(bytes);
    return why ? TIMELINE_NONE : chain->file_count - 1;
}

static const char *resolve(const SceneChain *chain, const ChainScene *from, const char *name,
                           char path[MOD_PATH_SIZE]) {
    return ModPath_Resolve(from->path, ModPath_FolderLength(chain->scenes[0].path), name, path);
}

const char *SceneChain_Resolve(const SceneChain *chain, const ChainScene *scene, int32_t asset,
                               char path[MOD_PATH_SIZE]) {
    const TimelineAsset *named = &scene->timeline.assets[asset];
    return resolve(chain, named->is_translated ? chain->scenes : scene,
                   Timeline_Text(&scene->timeline, named->path), path);
}

/* For the scene that is being read, which is the last. The file's faults are told when it is added again. */
static int32_t voice_length(void *user, const char *name, bool is_translated) {
    Loader *loader = user;
    const SceneChain *chain = loader->chain;
    char path[MOD_PATH_SIZE];
    FileFault fault;
    if (resolve(chain, &chain->scenes[is_translated ? 0 : chain->scene_count - 1], name, path))
        return 0;
    const int32_t file = add_file(loader, ASSET_AUDIO, path, &fault);
    return file == TIMELINE_NONE ? 0 : chain->files[file].info.length;
}

/* `text` is NULL for a file that could not be read. */
static void add_scene(Loader *loader, const char *path, const char *text, size_t size) {
    const TimelineContext context = {&loader->chain->mod, &loader->chain->translation, voice_length, loader};
    ChainScene *scene = &loader->chain->scenes[loader->chain->scene_count++];
    snprintf(scene->path, sizeof scene->path, "%s", path);
    loader->faults->file = scene->path;
    Timeline_ParseIn(&scene->timeline, text ? text : "", size, &context,
                     text ? loader->faults : &(Faults){.file = path});
    loader->memory += size + (size_t)scene->timeline.act_count * sizeof(TimelineAct);
}

static int32_t find_scene(Loader *loader, const ChainScene *from, const TimelineAsset *asset,
                          const char *path) {
    SceneChain *chain = loader->chain;
    for (int32_t i = 0; i < chain->scene_count; i++)
        if (strcmp(chain->scenes[i].path, path) == 0)
            return i;
    size_t size = 0;
    const char *why =
        chain->scene_count == CHAIN_MAX_SCENES ? "a chain has at most 64 scenes" : count_memory(loader, 0);
    char *text = why ? NULL : read_file(loader, path, TIMELINE_MAX_BYTES, &size, &why);
    if (!text) {
        refuse(loader, from, asset, (FileFault){why, path});
        return TIMELINE_NONE;
    }
    add_scene(loader, path, text, size);
    free(text);
    return chain->scene_count - 1;
}

static void load_assets(Loader *loader, ChainScene *scene) {
    for (int32_t i = 0; i < scene->timeline.asset_count; i++) {
        const TimelineAsset *asset = &scene->timeline.assets[i];
        char path[MOD_PATH_SIZE];
        FileFault fault = {SceneChain_Resolve(loader->chain, scene, i, path), NULL};
        scene->files[i] = TIMELINE_NONE;
        if (!fault.why)
            scene->files[i] =
                (int16_t)(asset->kind == ASSET_SCENE ? find_scene(loader, scene, asset, path)
                                                     : add_file(loader, asset->kind, path, &fault));
        if (fault.why)
            refuse(loader, scene, asset, fault);
    }
}

static void check_rect(Loader *loader, const ChainScene *scene, int32_t asset, CineRect rect, int line) {
    if (asset == TIMELINE_NONE || scene->files[asset] == TIMELINE_NONE)
        return;
    const MediaInfo *image = &loader->chain->files[scene->files[asset]].info;
    if (rect.x + rect.w > image->w || rect.y + rect.h > image->h)
        Faults_Error(loader->faults, line, "rect %d, %d, %d, %d is outside '%s', which is %d x %d", rect.x,
                     rect.y, rect.w, rect.h,
                     Timeline_Text(&scene->timeline, scene->timeline.assets[asset].path), image->w, image->h);
}

/* An act may change the file or the rect alone, so each pair that comes about is checked. */
static void check_rects(Loader *loader, const ChainScene *scene) {
    const Timeline *timeline = &scene->timeline;
    int32_t assets[TIMELINE_MAX_ELEMENTS];
    CineRect rects[TIMELINE_MAX_ELEMENTS];
    loader->faults->file = scene->path;
    for (int32_t i = 0; i < timeline->element_count; i++) {
        assets[i] = timeline->elements[i].asset;
        rects[i] = timeline->elements[i].rect;
        if (timeline->elements[i].kind == ELEMENT_IMAGE)
            check_rect(loader, scene, assets[i], rects[i], timeline->elements[i].rect_line);
    }
    for (int32_t i = 0; i < timeline->act_count; i++) {
        const TimelineAct *act = &timeline->acts[i];
        if (act->verb != VERB_MODIFY || !(act->given & (GIVEN_PATH | GIVEN_RECT)))
            continue;
        if (act->given & GIVEN_PATH)
            assets[act->element] = act->as.thing.asset;
        if (act->given & GIVEN_RECT)
            rects[act->element] = act->as.thing.rect;
        check_rect(loader, scene, assets[act->element], rects[act->element], act->line);
    }
}

/* Only once the whole chain has passed, so that a refusal is quick. The bytes are vetted again, since the
   file may have been saved in between. */
static void decode_file(Loader *loader, ChainFile *file) {
    const ChainDecoder *decoder = &loader->chain->decoder;
    MediaInfo info = {0, 0, 0, 0};
    const char *why;
    size_t size;
    char *bytes = WholeFile_Read(file->path, MEDIA_MAX_BYTES, &size, &why);
    if (bytes)
        why = (file->kind == ASSET_IMAGE ? MediaFile_Picture : MediaFile_Sound)(bytes, size, &info);
    if (!why && (info.w != file->info.w || info.h != file->info.h || info.length != file->info.length))
        why = "it changed while it was being read";
    if (!why)
        MediaFile_MendWave(bytes, size);
    if (!why && !decoder->decode(decoder->user, file, bytes, size))
        why = "it cannot be decoded: what follows its header is damaged, or memory has run out";
    loader->faults->file = file->path;
    if (why)
        Faults_Error(loader->faults, 0, "%s", why);
    free(bytes);
}

static void add_first_scene(Loader *loader, const char *path, CineLanguage language) {
    Faults *faults = loader->faults, uncounted = {faults->report, faults->user, path, 0, 0};
    size_t size = 0;
    faults->file = path;
    ModInfo_ReadBeside(&loader->chain->mod, path, faults);
    Translation_ReadBeside(&loader->chain->translation, path, language, &uncounted);
    char *text = IniFile_Load(path, TIMELINE_MAX_BYTES, &size, faults);
    add_scene(loader, path, text, text ? size : 0);
    free(text);
}

bool SceneChain_LoadIn(SceneChain *chain, const char *path, CineLanguage language,
                       const ChainDecoder *decoder, Faults *faults) {
    const int errors = faults->errors;
    Loader loader = {chain, faults, 0, 0};
    memset(chain, 0, sizeof *chain);
    add_first_scene(&loader, path, language);
    for (int32_t i = 0; i < chain->scene_count; i++) {
        load_assets(&loader, &chain->scenes[i]);
        check_rects(&loader, &chain->scenes[i]);
    }
    SceneChain_TraceWays(chain, faults);
    if (faults->errors == errors)
        SceneChain_CheckFrom(chain, 0, chain->scenes[0].timeline.trigger.cube, faults);
    if (decoder)
        chain->decoder = *decoder;
    const bool may_decode = decoder && faults->errors == errors;
    for (int32_t i = 0; may_decode && i < chain->file_count; i++)
        decode_file(&loader, &chain->files[i]);
    faults->file = path;
    return faults->errors == errors;
}

bool SceneChain_Load(SceneChain *chain, const char *path, const ChainDecoder *decoder, Faults *faults) {
    return SceneChain_LoadIn(chain, path, LANGUAGE_ENGLISH, decoder, faults);
}

void SceneChain_Free(SceneChain *chain) {
    ModInfo_Free(&chain->mod);
    Translation_Free(&chain->translation);
    for (int32_t i = 0; i < chain->scene_count; i++)
        Timeline_Free(&chain->scenes[i].timeline);
    for (int32_t i = 0; i < chain->file_count; i++) {
        if (chain->decoder.release)
            chain->decoder.release(chain->decoder.user, &chain->files[i]);
        free(chain->files[i].path);
    }
    chain->scene_count = chain->file_count = 0;
}
