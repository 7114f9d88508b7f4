#include "CINE/mods/mods_off.h"

#include "CINE/core/core.h"
#include "CINE/mod_path.h"
#include "CINE/utf8.h"
#include "CINE/whole_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES = 1 << 20
};

static struct {
    char *names; /* each ends with a NUL, and may be empty */
    size_t size;
} s_off;

static const char *file_path(void) {
    static char path[4096 + sizeof "/" MODS_OFF_FILE];
    const char *folder = Hosts_Game()->user_dir;
    snprintf(path, sizeof path, "%s%s" MODS_OFF_FILE, folder,
             folder[ModPath_FolderLength(folder)] ? "/" : "");
    return path;
}

void ModsOff_Forget(void) {
    free(s_off.names);
    s_off.names = NULL;
    s_off.size = 0;
}

void ModsOff_Read(void) {
    const char *why;
    ModsOff_Forget();
    s_off.names = WholeFile_Read(file_path(), MOST_BYTES, &s_off.size, &why);
    s_off.size = s_off.names ? s_off.size : 0;
    if (s_off.names && strncmp(s_off.names, "\xEF\xBB\xBF", 3) == 0)
        memset(s_off.names, 0, 3);
    for (size_t i = 0; s_off.names && i < s_off.size; i++)
        if (s_off.names[i] == '\r' || s_off.names[i] == '\n')
            s_off.names[i] = '\0';
}

/* NULL if it is not among them. */
static char *find(const char *mod) {
    for (size_t at = 0; at < s_off.size; at += strlen(s_off.names + at) + 1)
        if (Utf8_CompareFolded(s_off.names + at, mod) == 0)
            return s_off.names + at;
    return NULL;
}

bool ModsOff_Has(const char *mod) {
    return find(mod) != NULL;
}

static bool write_names(FILE *file, const char *added) {
    bool is_written = true;
    for (size_t at = 0; at < s_off.size; at += strlen(s_off.names + at) + 1)
        is_written = is_written && (!s_off.names[at] || fprintf(file, "%s\n", s_off.names + at) >= 0);
    return is_written && (!added || fprintf(file, "%s\n", added) >= 0);
}

bool ModsOff_Set(const char *mod, bool is_off) {
    ModsOff_Read();
    for (char *name; (name = find(mod)) != NULL;)
        memset(name, 0, strlen(name));
    FILE *file = fopen(file_path(), "w");
    const bool is_written = file && write_names(file, is_off ? mod : NULL);
    const bool is_done = file && fclose(file) == 0 && is_written;
    if (!is_done)
        Message_Log("cine: cannot write %.300s: %s", file_path(), strerror(errno));
    return is_done;
}
