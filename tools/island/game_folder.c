/* Our files have the same names as the retail game's, so a name proves nothing. A file is ours only if
   the folder's manifest lists it with the hash that it still has. */
#include "island/game_folder.h"

#include "CINE/mod_path.h"
#include "common/files.h"
#include "common/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MANIFEST "lba2cine-island.txt"
#define MANIFEST_HEADING "lba2cine island, format 1\n"

enum {
    LARGEST_FILE = 16 << 20
};

static const char *const subfolders[] = {"music", "video", "vox"};

typedef struct {
    const char *folder;
    const char *manifest; /* its text; empty if there is none */
    FileList ours;        /* full paths */
} Survey;

static char *ManifestLine(const char *name, const void *data, size_t size) {
    return Memory_Format("%016" PRIx64 " %s\n", Blob_Hash(data, size), name);
}

static int IsSubfolder(const char *name) {
    for (size_t i = 0; i < sizeof subfolders / sizeof subfolders[0]; i++)
        if (strcmp(name, subfolders[i]) == 0)
            return 1;
    return 0;
}

static int IsListed(const Survey *survey, const char *name, const char *path) {
    size_t size;
    char *data = *survey->manifest ? Files_Read(path, LARGEST_FILE, &size) : NULL;
    if (!data)
        return 0;
    char *line = ManifestLine(name, data, size);
    const int listed = strstr(survey->manifest, line) != NULL;
    free(line);
    free(data);
    return listed;
}

/* What an interrupted Files_Write leaves of the manifest, or of a file that it lists. */
static int IsOurDraft(const Survey *survey, const char *prefix, const char *leaf) {
    const int length = (int)strlen(leaf) - (int)strlen("..part");
    if (length <= 0 || leaf[0] != '.' || strcmp(leaf + 1 + length, ".part") != 0)
        return 0;
    char *ending = Memory_Format(" %s%.*s\n", prefix, length, leaf + 1);
    const int ours = strcmp(ending, " " MANIFEST "\n") == 0 || strstr(survey->manifest, ending);
    free(ending);
    return ours;
}

static int Refuse(const char *path) {
    fprintf(stderr,
            "%s: `lba2cine island` did not write this, so the folder is left as it is; "
            "name a new or empty one\n",
            path);
    return 0;
}

static int SurveyFolder(Survey *survey, const char *prefix);

static int SurveyEntry(Survey *survey, const char *prefix, const char *leaf) {
    char *name = Memory_Format("%s%s", prefix, leaf), *path = Files_Join(survey->folder, name);
    const int link = ModPath_IsLink(path);
    int ok = 1;
    if (!link && IsSubfolder(name) && Files_IsFolder(path)) {
        char *inner = Memory_Format("%s/", name);
        ok = SurveyFolder(survey, inner);
        free(inner);
    } else if (!link && Files_IsFile(path) &&
               (IsListed(survey, name, path) || IsOurDraft(survey, prefix, leaf))) {
        Files_AddToList(&survey->ours, Memory_Format("%s", path));
    } else if (link || !*survey->manifest || strcmp(name, MANIFEST) != 0) {
        ok = Refuse(path);
    }
    free(name);
    free(path);
    return ok;
}

static int SurveyFolder(Survey *survey, const char *prefix) {
    char *path = *prefix ? Files_Join(survey->folder, prefix) : Memory_Format("%s", survey->folder);
    FileList names = {0};
    int ok = Files_List(path, &names) || Files_Complain(path);
    for (size_t i = 0; ok && i < names.count; i++)
        ok = SurveyEntry(survey, prefix, names.names[i]);
    Files_FreeList(&names);
    free(path);
    return ok;
}

/* The old files go while the old manifest still vouches for them, so that a run stopped at any point
   leaves a folder that the next one accepts. */
static int RemoveOldIsland(const char *folder) {
    char *path = Files_Join(folder, MANIFEST);
    char *text = Files_Read(path, LARGEST_FILE, NULL);
    const int valid = text && strncmp(text, MANIFEST_HEADING, strlen(MANIFEST_HEADING)) == 0;
    Survey survey = {folder, valid ? text : "", {0}};
    int ok = SurveyFolder(&survey, "");
    for (size_t i = 0; ok && i < survey.ours.count; i++)
        ok = remove(survey.ours.names[i]) == 0 || Files_Complain(survey.ours.names[i]);
    Files_FreeList(&survey.ours);
    free(text);
    free(path);
    return ok;
}

static int Write(const char *folder, const char *name, const Blob *blob) {
    char *path = Files_Join(folder, name);
    const int ok = Files_Write(path, blob->data, blob->size) || Files_Complain(path);
    free(path);
    return ok;
}

static int WriteManifest(const char *folder, const GameFiles *game) {
    Blob text = {0};
    Blob_Add(&text, MANIFEST_HEADING, strlen(MANIFEST_HEADING));
    for (const GameFile *file = game->files; file < game->files + game->count; file++) {
        char *line = ManifestLine(file->name, file->blob.data, file->blob.size);
        Blob_Add(&text, line, strlen(line));
        free(line);
    }
    const int ok = Write(folder, MANIFEST, &text);
    free(text.data);
    return ok;
}

int GameFolder_Write(const char *folder, const GameFiles *game) {
    if (!Files_MakeFolders(folder))
        return Files_Complain(folder);
    int ok = RemoveOldIsland(folder) && WriteManifest(folder, game);
    for (size_t i = 0; ok && i < sizeof subfolders / sizeof subfolders[0]; i++) {
        char *path = Files_Join(folder, subfolders[i]);
        ok = Files_MakeFolders(path) || Files_Complain(path);
        free(path);
    }
    for (int i = 0; ok && i < game->count; i++)
        ok = Write(folder, game->files[i].name, &game->files[i].blob);
    return ok;
}
