#include "CINE/cutscene/ending.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/run.h"
#include "CINE/cutscene/story.h"

#include <strings.h>

static bool is_here(const SceneChain *chain, int32_t index) {
    const int32_t cube = Hosts_Cutscene()->cube();
    return Load_CubeOf(&chain->scenes[index].timeline, cube) == cube;
}

bool Ending_MayGoElsewhere(const SceneChain *chain, int32_t index) {
    for (int32_t i = 0; i < chain->scene_count; i++)
        if ((chain->scenes[index].leads_to & CHAIN_BIT(i)) && !is_here(chain, i))
            return true;
    return false;
}

const char *Ending_FileOf(const SceneChain *chain, int32_t index) {
    return chain->scenes[index].path + ModPath_FolderLength(chain->scenes[0].path);
}

int32_t Ending_FindFile(const SceneChain *chain, const char *file) {
    for (int32_t i = 0; i < chain->scene_count; i++)
        if (strcasecmp(Ending_FileOf(chain, i), file) == 0)
            return i;
    return TIMELINE_NONE;
}

void Ending_Apply(const SceneChain *chain, Course course, int32_t next, const char *name) {
    while (next != TIMELINE_NONE && is_here(chain, next))
        next = Course_GoOnUnseen(&course, chain, next, Run_SkipUnseen(Hosts_Cutscene(), chain, next));
    if (next != TIMELINE_NONE)
        Story_OweRest((StoryRest){name, Ending_FileOf(chain, next)});
    while (next != TIMELINE_NONE)
        next = Course_GoOnUnseen(&course, chain, next, Run_SetAhead(chain, next));
}
