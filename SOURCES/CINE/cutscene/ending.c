#include "CINE/cutscene/ending.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/run.h"

int32_t Ending_FirstElsewhere(const SceneChain *chain, int32_t next) {
    const int32_t cube = Hosts_Cutscene()->cube();
    while (next < chain->scene_count && Load_CubeOf(&chain->scenes[next].timeline, cube) == cube)
        next++;
    return next;
}

const char *Ending_FileOf(const SceneChain *chain, int32_t index) {
    return chain->scenes[index].path + ModPath_FolderLength(chain->scenes[0].path);
}

static void set_ahead(const Timeline *timeline) {
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++)
        if (act->verb == VERB_SET && act->as.set.var < TIMELINE_GAME_VARS && act->time <= timeline->duration)
            Story_SetAhead(act->as.set.var, act->as.set.value);
}

void Ending_Apply(const SceneChain *chain, int32_t next, const char *name) {
    const int32_t elsewhere = Ending_FirstElsewhere(chain, next);
    for (; next < elsewhere; next++)
        Run_SkipUnseen(Hosts_Cutscene(), &chain->scenes[next].timeline);
    if (next < chain->scene_count)
        Story_OweRest((StoryRest){name, Ending_FileOf(chain, next)});
    for (; next < chain->scene_count; next++)
        set_ahead(&chain->scenes[next].timeline);
}
