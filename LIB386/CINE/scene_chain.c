#include "CINE/scene_chain.h"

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
    size_t root;
    size_t memory, bytes_read;
} Loader;

static void refuse(Loader *loader, const ChainScene *scene, const TimelineAsset *asset, const char *why,
                   const char *missing) {
    Hint hint = {NULL, 0, ""};
    if (missing)
        ModPath_Hint(missing, &hint);
    loader->faults->file = scene->path;
    Faults_Error(loader->faults, asset->line, "cannot use '%s': %s%s",
                 Timeline_Text(&scene->timeline, asset->path), why, hint.text);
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

/* Returns the file's place in the chain, or TIMELINE_NONE after a fault. */
static int32_t add_file(Loader *loader, const ChainScene *scene, const TimelineAsset *asset,
                        const char *path) {
    SceneChain *chain = loader->chain;
    for (int32_t i = 0; i < chain->file_count; i++)
        if (chain->files[i].kind == asset->kind && strcmp(chain->files[i].path, path) == 0)
            return i;
    ChainFile file = {.kind = asset->kind};
    size_t size = 0;
    const char *why = "a chain has at most 512 files";
    char *bytes =
        chain->file_count < CHAIN_MAX_FILES ? read_file(loader, path, MEDIA_MAX_BYTES, &size, &why) : NULL;
    if (bytes)
        why = (asset->kind == ASSET_IMAGE ? MediaFile_Picture : MediaFile_Sound)(bytes, size, &file.info);
    if (!why)
        why = count_memory(loader, file.info.memory);
    if (!why && !(file.path = strdup(path)))
        why = "out of memory";
    if (why)
        refuse(loader, scene, asset, why, bytes ? NULL : path);
    else
        chain->files[chain->file_count++] = file;
    free(bytes);
    return why ? TIMELINE_NONE : chain->file_count - 1;
}

static void add_scene(Loader *loader, const char *path, const char *text, size_t size) {
    ChainScene *scene = &loader->chain->scenes[loader->chain->scene_count++];
    snprintf(scene->path, sizeof scene->path, "%s", path);
    scene->next = TIMELINE_NONE;
    loader->faults->file = scene->path;
    if (text)
        Timeline_Parse(&scene->timeline, text, size, loader->faults);
    else
        Timeline_Read(&scene->timeline, scene->path, loader->faults);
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
        chain->scene_count == CHAIN_MAX_SCENES ? "a chain has at most 32 scenes" : count_memory(loader, 0);
    char *text = why ? NULL : read_file(loader, path, TIMELINE_MAX_BYTES, &size, &why);
    if (!text) {
        refuse(loader, from, asset, why, path);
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
        const char *why =
            ModPath_Resolve(scene->path, loader->root, Timeline_Text(&scene->timeline, asset->path), path);
        scene->files[i] = TIMELINE_NONE;
        if (why)
            refuse(loader, scene, asset, why, NULL);
        else if (asset->kind == ASSET_SCENE)
            scene->next = find_scene(loader, scene, asset, path);
        else
            scene->files[i] = (int16_t)add_file(loader, scene, asset, path);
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

static void check_loop(Loader *loader) {
    const SceneChain *chain = loader->chain;
    const ChainScene *last = &chain->scenes[chain->scene_count - 1];
    if (last->next == TIMELINE_NONE || last->timeline.change == TIMELINE_NONE)
        return;
    for (int32_t i = last->next; i < chain->scene_count; i++)
        if (chain->scenes[i].timeline.duration > 0)
            return;
    loader->faults->file = last->path;
    Faults_Error(loader->faults, last->timeline.acts[last->timeline.change].line,
                 "the chain loops back to '%s' without time passing",
                 chain->scenes[last->next].path + loader->root);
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

bool SceneChain_Load(SceneChain *chain, const char *path, const ChainDecoder *decoder, Faults *faults) {
    const int errors = faults->errors;
    Loader loader = {chain, faults, ModPath_FolderLength(path), 0, 0};
    memset(chain, 0, sizeof *chain);
    add_scene(&loader, path, NULL, 0);
    for (int32_t i = 0; i < chain->scene_count; i++) {
        load_assets(&loader, &chain->scenes[i]);
        check_rects(&loader, &chain->scenes[i]);
    }
    check_loop(&loader);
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

void SceneChain_Free(SceneChain *chain) {
    for (int32_t i = 0; i < chain->scene_count; i++)
        Timeline_Free(&chain->scenes[i].timeline);
    for (int32_t i = 0; i < chain->file_count; i++) {
        if (chain->decoder.release)
            chain->decoder.release(chain->decoder.user, &chain->files[i]);
        free(chain->files[i].path);
    }
    chain->scene_count = chain->file_count = 0;
}
