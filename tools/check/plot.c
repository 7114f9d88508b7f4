#include "check/plot.h"

#include "CINE/mods/mods.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

PlotScene *Plot_Find(const Plot *plot, const char *path) {
    for (int32_t i = 0; i < plot->count; i++)
        if (strcmp(plot->scenes[i].path, path) == 0)
            return &plot->scenes[i];
    return NULL;
}

int32_t Plot_Next(const PlotScene *scene, const TimelineAct *act) {
    const bool leads_on = act->verb == VERB_CHANGE_SCENE && act->as.change.asset != TIMELINE_NONE;
    return leads_on ? scene->next[act->as.change.asset] : TIMELINE_NONE;
}

const TimelineAnswer *Plot_Answers(const Timeline *timeline, const TimelineAct *act, int32_t *count) {
    const TimelineElement *element = &timeline->elements[act->element];
    *count = act->verb == VERB_ASK ? element->choice.count : 0;
    return *count ? &timeline->answers[element->choice.first] : NULL;
}

bool Plot_StartsItself(const Timeline *timeline) {
    return ModCutscene_StartsItself(&(ModCutscene){.when = timeline->trigger});
}

bool Plot_HasModInfo(const char *prefix) {
    char path[MOD_PATH_SIZE];
    return !ModPath_Resolve(prefix, strlen(prefix), MOD_INFO_FILE, path) && ModInfo_IsOne(path);
}

void Plot_Warn(const Plot *plot, const PlotScene *scene, int32_t line, const char *format, ...) {
    va_list arguments;
    if (!plot->is_asked_for && !scene->is_asked_for)
        return;
    va_start(arguments, format);
    char *text = Memory_FormatList(format, arguments);
    va_end(arguments);
    plot->faults->file = scene->path;
    Faults_Warning(plot->faults, line, "%s", text);
    free(text);
}

/* ---- Reading ---- */

static bool closes_a_trap(const SceneChain *chain, int32_t index) {
    const ChainScene *scene = &chain->scenes[index];
    for (int32_t i = 0; i < chain->scene_count; i++)
        if ((scene->leads_to & CHAIN_BIT(i)) &&
            (i > index || !(chain->scenes[i].leads_to & CHAIN_BIT(index))))
            return false;
    return !scene->can_end;
}

/* Takes the timelines of the scenes that are new. */
static void take_scenes(Plot *plot, SceneChain *chain) {
    const int32_t first = plot->count;
    int32_t places[CHAIN_MAX_SCENES] = {0};
    for (int32_t i = 0, count = first; i < chain->scene_count; i++) {
        const PlotScene *known = Plot_Find(plot, chain->scenes[i].path);
        places[i] = known ? (int32_t)(known - plot->scenes) : count++;
    }
    for (int32_t i = 0; i < chain->scene_count; i++) {
        ChainScene *from = &chain->scenes[i];
        if (places[i] < first)
            continue;
        int32_t *next = Memory_Resize(NULL, (size_t)from->timeline.asset_count + 1, sizeof *next);
        for (int32_t asset = 0; asset < from->timeline.asset_count; asset++)
            next[asset] =
                from->timeline.assets[asset].kind == ASSET_SCENE ? places[from->files[asset]] : TIMELINE_NONE;
        plot->scenes = Memory_Grow(plot->scenes, (size_t)plot->count, sizeof *plot->scenes);
        plot->scenes[plot->count++] = (PlotScene){.path = Memory_Format("%s", from->path),
                                                  .timeline = from->timeline,
                                                  .next = next,
                                                  .is_in_loop = (from->leads_to & CHAIN_BIT(i)) != 0,
                                                  .can_end = from->can_end,
                                                  .closes_a_trap = closes_a_trap(chain, i)};
        plot->scenes[plot->count - 1].chain = plot->scenes[first].path;
        from->timeline = (Timeline){.acts = NULL};
    }
}

bool Plot_Add(Plot *plot, const char *path, CineLanguage language) {
    if (!Plot_Find(plot, path)) {
        SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
        if (SceneChain_LoadIn(chain, path, language, NULL, &(Faults){.file = path}))
            take_scenes(plot, chain);
        SceneChain_Free(chain);
        free(chain);
    }
    PlotScene *scene = Plot_Find(plot, path);
    if (!scene)
        return false;
    scene->is_on_top = true;
    scene->has_trigger = Plot_StartsItself(&scene->timeline);
    plot->has_triggers = plot->has_triggers || scene->has_trigger;
    return true;
}

void Plot_Free(Plot *plot) {
    for (int32_t i = 0; i < plot->count; i++) {
        free(plot->scenes[i].path);
        free(plot->scenes[i].next);
        Timeline_Free(&plot->scenes[i].timeline);
    }
    free(plot->scenes);
    *plot = (Plot){.scenes = NULL};
}

/* ---- Where it starts ---- */

int32_t Plot_ListChain(const Plot *plot, int32_t first, int32_t scenes[CHAIN_MAX_SCENES]) {
    int32_t count = 1;
    scenes[0] = first;
    for (int32_t i = 0; i < count; i++) {
        const PlotScene *scene = &plot->scenes[scenes[i]];
        for (int32_t asset = 0; asset < scene->timeline.asset_count; asset++) {
            int32_t at = 0;
            while (at < count && scenes[at] != scene->next[asset])
                at++;
            if (at == count && count < CHAIN_MAX_SCENES && scene->next[asset] != TIMELINE_NONE)
                scenes[count++] = scene->next[asset];
        }
    }
    return count;
}

/* A script can clear a done_var, and so let a scene play again. */
static void start_at(Plot *plot, int32_t first) {
    PlotScene *start = &plot->scenes[first];
    const TimelineTrigger *trigger = &start->timeline.trigger;
    const bool plays_once = start->has_trigger && trigger->once && trigger->done_var == TIMELINE_NONE;
    int32_t scenes[CHAIN_MAX_SCENES];
    start->is_start = true;
    for (int32_t i = Plot_ListChain(plot, first, scenes); i-- > 0;) {
        PlotScene *scene = &plot->scenes[scenes[i]];
        scene->is_triggered = scene->is_triggered || start->has_trigger;
        scene->most_plays = plays_once && !scene->is_in_loop ? scene->most_plays + 1 : PLOT_ANY_NUMBER;
    }
}

void Plot_Finish(Plot *plot) {
    bool *follows = Memory_Zeroed(plot->count, sizeof(bool));
    for (int32_t i = 0; i < plot->count; i++) {
        const PlotScene *scene = &plot->scenes[i];
        for (int32_t asset = 0; asset < scene->timeline.asset_count; asset++)
            if (scene->next[asset] != TIMELINE_NONE && scene->next[asset] != i)
                follows[scene->next[asset]] = true;
    }
    for (int32_t i = 0; i < plot->count; i++)
        if (plot->scenes[i].has_trigger || (plot->scenes[i].is_on_top && !follows[i]))
            start_at(plot, i);
    for (int32_t i = 0; i < plot->count; i++) /* a loop that nothing leads into */
        if (plot->scenes[i].is_on_top && plot->scenes[i].is_in_loop && !plot->scenes[i].most_plays)
            start_at(plot, i);
    free(follows);
}
