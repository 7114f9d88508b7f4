#include "CINE/cutscene/load.h"

#include "CINE/cutscene/replay.h"
#include "CINE/mods/mods.h"
#include "CINE/png_picture.h"

#include <stdlib.h>

/* A chain, and the host that its decoded files belong to. */
typedef struct {
    SceneChain chain;
    const CutsceneHost *host;
} HostedChain;

static int decode(void *user, ChainFile *file, const void *bytes, size_t size) {
    const CutsceneHost *host = ((HostedChain *)user)->host;
    if (file->kind == ASSET_AUDIO)
        return (file->audio = host->load_audio(bytes, size)) != NULL;
    /* Every rect was checked against the size in the header. */
    return PngPicture_Decode(bytes, size, &file->picture) && file->picture.w == file->info.w &&
           file->picture.h == file->info.h;
}

static void release(void *user, ChainFile *file) {
    free(file->picture.pixels);
    if (file->audio)
        ((HostedChain *)user)->host->free_audio(file->audio);
}

SceneChain *Load_Chain(const CutsceneHost *host, const char *path, int32_t *done_var) {
    Faults faults = Mods_Faults(path);
    HostedChain *hosted = malloc(sizeof *hosted);
    *done_var = TIMELINE_NONE;
    if (!hosted) {
        Faults_Error(&faults, 0, "out of memory");
        return NULL;
    }
    const ChainDecoder decoder = {decode, release, hosted};
    hosted->host = host;
    const bool fine = SceneChain_LoadIn(&hosted->chain, path, Replay_Language(), &decoder, &faults);
    *done_var = hosted->chain.scenes[0].timeline.trigger.done_var;
    if (!fine)
        Load_Free(&hosted->chain);
    return fine ? &hosted->chain : NULL;
}

void Load_Free(SceneChain *chain) {
    if (chain)
        SceneChain_Free(chain);
    free(chain);
}

int32_t Load_CubeOf(const Timeline *timeline, int32_t cube) {
    return timeline->map == TIMELINE_NONE ? cube : timeline->elements[timeline->map].number;
}

static void check_numbers(const CutsceneHost *host, const TimelineElement *element, Faults *faults) {
    const int number = (int)element->number;
    if (number == TIMELINE_NONE)
        return;
    if (element->kind == ELEMENT_MAP && !host->has_cube(number))
        Faults_Error(faults, element->line, "the game has no cube %d", number);
    else if (element->kind == ELEMENT_ACTOR && !host->has_entity(number))
        Faults_Error(faults, element->line, "the game has no entity %d", number);
    else if (element->kind >= ELEMENT_MUSIC && !host->has_game_sound(element->kind == ELEMENT_MUSIC, number))
        Faults_Error(faults, element->line, "the game has no %s %d",
                     element->kind == ELEMENT_MUSIC ? "track" : "sample", number);
}

/* The cutscenes from `first` on that are sure to play, and to do so in this cube. */
static ChainSet sure_to_play_in(int32_t cube, const SceneChain *chain, int32_t first) {
    ChainSet sure = 0;
    while (first != TIMELINE_NONE && !(sure & CHAIN_BIT(first)) &&
           Load_CubeOf(&chain->scenes[first].timeline, cube) == cube) {
        const ChainScene *cutscene = &chain->scenes[first];
        sure |= CHAIN_BIT(first);
        first = Timeline_HasBranch(&cutscene->timeline)
                    ? TIMELINE_NONE
                    : SceneChain_Next(cutscene, cutscene->timeline.change);
    }
    return sure;
}

bool Load_FitsGame(const CutsceneHost *host, const SceneChain *chain, int32_t first, bool needs_actors) {
    Faults faults = Mods_Faults(NULL);
    const int32_t cube = host->cube();
    const ChainSet to_come = CHAIN_BIT(first) | chain->scenes[first].leads_to;
    const ChainSet with_actors = needs_actors ? sure_to_play_in(cube, chain, first) : 0;
    for (int32_t index = 0; index < chain->scene_count; index++) {
        const Timeline *timeline = &chain->scenes[index].timeline;
        faults.file = chain->scenes[index].path;
        for (int32_t i = 0; (to_come & CHAIN_BIT(index)) && i < timeline->element_count; i++) {
            const TimelineElement *element = &timeline->elements[i];
            check_numbers(host, element, &faults);
            if ((with_actors & CHAIN_BIT(index)) && element->slot != TIMELINE_NONE &&
                !host->has_actor(element->slot))
                Faults_Error(&faults, element->line, "cube %d has no living actor in slot %d", (int)cube,
                             (int)element->slot);
        }
    }
    return SceneChain_CheckFrom(chain, first, cube, &faults) && !faults.errors;
}
