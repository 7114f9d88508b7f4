#include "capture/user_folder.h"

#include "CINE/mod_path.h"
#include "CINE/core/core.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CFG_MAX_BYTES = 1 << 20
};

/* Links are left out, as the engine follows none out of a mod. So is `user`, which may lie within `from`. */
static bool copy_tree(const char *from, const char *to, const char *user) {
    if (ModPath_IsLink(from))
        return true;
    if (!Files_IsFolder(from))
        return !Files_IsFile(from) || Files_Copy(from, to);
    FileList list = {0};
    char *real = System_RealPath(from);
    bool ok = real && (!strcmp(real, user) || (Files_List(from, &list) && Files_MakeFolders(to)));
    for (size_t i = 0; ok && i < list.count; i++) {
        char *source = Files_Join(from, list.names[i]), *copy = Files_Join(to, list.names[i]);
        ok = copy_tree(source, copy, user);
        free(copy);
        free(source);
    }
    Files_FreeList(&list);
    free(real);
    return ok;
}

bool UserFolder_Make(const char *path, const Route *route) {
    char *real = Files_MakeFolders(path) ? System_RealPath(path) : NULL, *mod = Files_Join(path, "cine");
    const bool ok = real && (!route->mod || System_MakeLink(route->mod, mod) ||
                             (errno == EPERM && copy_tree(route->mod, mod, real)));
    free(mod);
    free(real);
    return ok;
}

/* The engine takes the first of two lines with one key, so the route's keys go above its cfg file. */
bool UserFolder_WriteCfg(const char *path, const Route *route) {
    char *start = route->cfg ? Files_Read(route->cfg, CFG_MAX_BYTES, NULL) : Memory_Format("%s", "");
    char *cfg = Files_Join(path, "lba2.cfg");
    FILE *out = start ? fopen(cfg, "wb") : NULL;
    if (out) {
        for (int i = 0; i < route->setting_count; i++)
            fprintf(out, "%s: %s\r\n", route->settings[i].key, route->settings[i].value);
        if (!route->cfg) /* its keys are all chosen, and none is an old default */
            fputs(SETTINGS_VERSION_KEY ": " SETTINGS_VERSION "\r\n", out);
        fprintf(out, "%s\r\n", start);
    }
    free(cfg);
    free(start);
    return out && fclose(out) == 0;
}
