#include "patch/actions.h"

#include "common/memory.h"
#include "common/subcommand.h"
#include "common/system.h"
#include "patch/manifest.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Removes the folders above one of our files, as far as they are ours and empty. */
static void prune(const char *engine, const char *path) {
    char *inner = Memory_Format("%s", path);
    while (PatchSet_IsCopiedPath(inner)) {
        *strrchr(inner, '/') = '\0';
        char *folder = Files_Join(engine, inner);
        rmdir(folder);
        free(folder);
    }
    free(inner);
}

/* What is new belongs to the owner of the folder above it, so that a run as root takes nothing over. */
static bool make_folder(const char *path) {
    if (Files_IsFolder(path))
        return true;
    char *above = Files_Parent(path);
    const bool made = make_folder(above) && Files_MakeFolders(path);
    if (made)
        System_CopyOwner(above, path);
    free(above);
    return made;
}

/* Turns the file from one text into another, either of which may be absent. Even with nothing to change,
 * it clears away what an interrupted run may have left. */
static bool change(const char *engine, const char *path, Blob from, Blob to) {
    char *full = Files_Join(engine, path);
    char *folder = Files_Parent(full);
    Files_DropDraft(full);
    bool fine = Blob_Equal(from, to);
    if (!fine && to.data) {
        fine = make_folder(folder) && Files_Write(full, to.data, to.size);
        if (fine && !from.data)
            System_CopyOwner(folder, full);
    } else if (!fine) {
        fine = unlink(full) == 0 || errno == ENOENT;
    }
    if (!fine)
        Files_Complain(full);
    if (!fine || !to.data)
        prune(engine, path);
    free(folder);
    free(full);
    return fine;
}

/* A copy whose line endings git has changed is still up to date. */
static bool is_current(const Entry *entry) {
    if (entry->is_copy && entry->now.data && entry->patched.data)
        return Manifest_Hash(entry->now) == Manifest_Hash(entry->patched);
    return Blob_Equal(entry->now, entry->patched);
}

static Blob wanted(const Entry *entry) {
    return is_current(entry) ? entry->now : entry->patched;
}

static int count_stale(const Survey *survey) {
    int count = is_current(&survey->manifest) ? 0 : 1;
    for (int i = 0; i < survey->count; i++)
        if (!is_current(&survey->entries[i]))
            count++;
    return count;
}

static bool has_anything_of_ours(const Survey *survey) {
    for (int i = 0; i < survey->count; i++)
        if (!Blob_Equal(survey->entries[i].now, survey->entries[i].clean))
            return true;
    return survey->manifest.now.data != NULL;
}

static void say_of(const Survey *survey, const Entry *entry, const char *news) {
    char *full = Files_Join(survey->engine, entry->path);
    fprintf(stderr, "%s: %s\n", full, news);
    free(full);
}

static bool would_lose_edits(const Survey *survey) {
    bool found = false;
    for (int i = 0; i < survey->count; i++) {
        if (!survey->entries[i].edited || is_current(&survey->entries[i]))
            continue;
        say_of(survey, &survey->entries[i],
               "has edits of yours; move them away, or give them up with --force");
        found = true;
    }
    return found;
}

/* While files change, the manifest lists both their old and their new text. So whenever the run is
 * cut short, the next one knows every file for ours. A write that fails undoes those before it. */
static bool write_patched(const Survey *survey) {
    const Entry *manifest = &survey->manifest;
    Blob both = Manifest_Merge(manifest->now, manifest->patched);
    int done = 0;
    bool fine = change(survey->engine, manifest->path, manifest->now, both);
    while (fine && done < survey->count) {
        const Entry *entry = &survey->entries[done];
        fine = change(survey->engine, entry->path, entry->now, wanted(entry));
        if (fine)
            done++;
    }
    fine = fine && change(survey->engine, manifest->path, both, wanted(manifest));
    bool undone = !fine;
    while (undone && done-- > 0) {
        const Entry *entry = &survey->entries[done];
        undone = change(survey->engine, entry->path, wanted(entry), entry->now);
    }
    if (undone && change(survey->engine, manifest->path, both, manifest->now))
        fputs("Nothing was changed.\n", stderr);
    Blob_Free(&both);
    return fine;
}

static int refuse_misfits(const Survey *survey) {
    fprintf(stderr, "%d %s not fit this version of the engine. Nothing was changed.\n", survey->misfits,
            survey->misfits == 1 ? "hook does" : "hooks do");
    return STATUS_FAILED;
}

/* The survey has named the lines. */
static bool stops_at_edited_hooks(const Survey *survey, bool force) {
    if (survey->edited_hooks && !force)
        fputs("Give your own code a line of its own and leave ours as it was, or give up marked lines with "
              "--force.\n"
              "Nothing was changed.\n",
              stderr);
    return survey->edited_hooks && !force;
}

/* Starts a line that says how the engine stands. */
static void print_subject(const Survey *survey) {
    printf("%s: ", survey->engine);
    if (survey->only)
        printf("only %s, ", survey->only);
}

int Patch_Apply(const Survey *survey, bool force) {
    if (survey->misfits)
        return refuse_misfits(survey);
    if (stops_at_edited_hooks(survey, force))
        return STATUS_FAILED;
    if (!force && would_lose_edits(survey)) {
        fputs("Nothing was changed.\n", stderr);
        return STATUS_FAILED;
    }
    if (!write_patched(survey))
        return STATUS_FAILED;
    int stale = count_stale(survey);
    print_subject(survey);
    if (stale)
        printf("applied, %d file%s changed. Now build the engine as usual.\n", stale, stale == 1 ? "" : "s");
    else
        puts("already applied, nothing changed");
    return STATUS_OK;
}

/* Even `force` removes no file that we never wrote, such as the patch set's own originals. */
static bool stays_on_revert(const Entry *entry, bool force) {
    return entry->edited && !(force && entry->recorded);
}

static bool revert_entries(const Survey *survey, bool copies, bool force) {
    for (const Entry *entry = survey->entries; entry < survey->entries + survey->count; entry++) {
        if (entry->is_copy != copies)
            continue;
        if (stays_on_revert(entry, force))
            say_of(survey, entry,
                   entry->recorded ? "kept, since you edited it; `revert --force` removes it"
                                   : "kept, since lba2cine did not write it");
        else if (!change(survey->engine, entry->path, entry->now, entry->clean))
            return false;
    }
    return true;
}

/* It goes on naming the edited copies that stay, so that a later `revert --force` knows them for ours. */
static Blob manifest_after_revert(const Survey *survey, bool force) {
    Blob manifest = {0};
    for (const Entry *entry = survey->entries; entry < survey->entries + survey->count; entry++) {
        if (!entry->recorded || !stays_on_revert(entry, force))
            continue;
        if (!manifest.data)
            manifest = Manifest_New();
        Manifest_KeepCopy(&manifest, survey->manifest.now, entry->path);
    }
    return manifest;
}

int Patch_Revert(const Survey *survey, bool force) {
    if (stops_at_edited_hooks(survey, force))
        return STATUS_FAILED;
    Blob manifest = manifest_after_revert(survey, force);
    bool changes = !Blob_Equal(survey->manifest.now, manifest);
    for (const Entry *entry = survey->entries; entry < survey->entries + survey->count; entry++)
        changes = changes || (!stays_on_revert(entry, force) && !Blob_Equal(entry->now, entry->clean));
    /* The hooks go first, while the copy of the hooks file still tells which lines are ours. */
    const bool done = revert_entries(survey, false, force) && revert_entries(survey, true, force) &&
                      change(survey->engine, survey->manifest.path, survey->manifest.now, manifest);
    Blob_Free(&manifest);
    if (!done) {
        fputs("Mend that, and revert again to finish.\n", stderr);
        return STATUS_FAILED;
    }
    printf("%s: %s\n", survey->engine, changes ? "reverted" : "not applied, nothing changed");
    return STATUS_OK;
}

static const char *state_of(const Entry *entry) {
    if (entry->edited)
        return "edited";
    if (!entry->is_copy)
        return "hooks differ";
    if (!entry->now.data)
        return "missing";
    return entry->patched.data ? "out of date" : "left over";
}

int Patch_Status(const Survey *survey) {
    const bool touched = has_anything_of_ours(survey);
    if (survey->misfits) {
        printf("%s: %s, and the hooks do not fit\n", survey->engine, touched ? "patched" : "not applied");
        return STATUS_FAILED;
    }
    if (!touched) {
        printf("%s: not applied; every hook fits\n", survey->engine);
        return STATUS_OK;
    }
    if (!count_stale(survey)) {
        print_subject(survey);
        puts("applied");
        return STATUS_OK;
    }
    printf("%s: differs from this patch set; `lba2cine patch apply%s%s` brings it up to date\n",
           survey->engine, survey->only ? " --only " : "", survey->only ? survey->only : "");
    for (int i = 0; i < survey->count; i++)
        if (!is_current(&survey->entries[i]))
            printf("  %-13s %s\n", state_of(&survey->entries[i]), survey->entries[i].path);
    return STATUS_FAILED;
}
