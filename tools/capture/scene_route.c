#include "capture/scene_route.h"

#include "CINE/mods/mods.h"
#include "CINE/scene_chain.h"
#include "CINE/unattended.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const ModCutscene *find_scene(const ModFolder *mods, const char *folder, const char *typed,
                                     Faults *faults) {
    char *name = Memory_Format("%s", typed);
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    if (ModPath_IsIni(name))
        *strrchr(name, '.') = '\0';
    const char *mod = folder + ModPath_FolderLength(folder);
    const size_t length = strlen(mod);
    const ModCutscene *scene = ModFolder_Find(mods, name);
    if (!scene && strncasecmp(name, mod, length) == 0 && name[length] == '/')
        scene = ModFolder_Find(mods, name + length + 1);
    Hint hint;
    Hint_Start(&hint, name);
    for (int32_t i = 0; !scene && i < mods->cutscene_count; i++)
        Hint_Offer(&hint, mods->cutscenes[i].name);
    if (!scene)
        Faults_Error(faults, 0, "there is no such scene in %.300s%s", folder, hint.text);
    free(name);
    return scene;
}

/* Takes the line over. */
static void add_line(Route *route, int32_t tick, char *line, Faults *faults) {
    Route_AddLinesAt(route, tick, line, faults);
    free(line);
}

static void add_chain(Route *route, const ModCutscene *scene, const GivenAnswers *answers, Faults *faults) {
    SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
    Faults of_chain = {faults->report, faults->user, scene->path, 0, 0};
    if (SceneChain_Load(chain, scene->path, NULL, &of_chain)) {
        const Timeline *first = &chain->scenes[0].timeline;
        const bool is_preloaded = first->map != TIMELINE_NONE && first->elements[first->map].preload;
        const int32_t cube = is_preloaded ? first->elements[first->map].number : first->trigger.cube;
        if (cube != TIMELINE_NONE && !route->load)
            add_line(route, 0, Memory_Format("cube %d", (int)cube), faults);
        add_line(route, UNATTENDED_START_TICK, Memory_Format("cine play %s", scene->name), faults);
        route->is_scene = true;
        GivenAnswers_CheckAgainst(answers, chain, faults);
        for (int32_t i = 0; i < chain->scene_count; i++)
            route->scene_ms += chain->scenes[i].timeline.duration;
    }
    faults->errors += of_chain.errors;
    SceneChain_Free(chain);
    free(chain);
}

bool SceneRoute_Add(Route *route, const char *name, const GivenAnswers *answers, Faults *faults) {
    const int errors = faults->errors;
    ModFolder mods;
    ModFolder_Read(&mods, route->mod, &(Faults){.file = route->mod});
    const ModCutscene *scene = find_scene(&mods, route->mod, name, faults);
    if (scene && strchr(scene->name, ';'))
        Faults_Error(faults, 0, "the game's console cannot take a name with ';' in it: rename the file");
    else if (scene)
        add_chain(route, scene, answers, faults);
    ModFolder_Free(&mods);
    return faults->errors == errors;
}
