#include "CINE/cutscene/story.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/game_vars.h"
#include "CINE/mods/mods.h"

#include <string.h>
#include <strings.h>

enum {
    OWED_CUBE,
    OWED_ZONE,
    OWED_VAR,
    OWED_VALUE,
    OWED_LIFE
};

enum {
    AHEAD_VAR,
    AHEAD_BEFORE,
    AHEAD_AFTER
};

static SavedState s_notes;
static bool s_keeps_nothing;

SavedState *Story_Notes(void) {
    return &s_notes;
}

void Story_Note(Note note) {
    if ((!s_keeps_nothing || note.kind == NOTE_VARIABLE) && !SavedState_Put(&s_notes, note))
        Message_Log("cine: out of memory, so the next save may not know what has played");
}

void Story_KeepNotes(bool keeps) {
    s_keeps_nothing = !keeps;
}

bool Story_KeepsNotes(void) {
    return !s_keeps_nothing;
}

static const Note *first(NoteKind kind) {
    return SavedState_First(&s_notes, kind);
}

static const Note *next(const Note *note) {
    return SavedState_Next(&s_notes, note);
}

static const Note *find(NoteKind kind, const char *name) {
    return SavedState_Find(&s_notes, (Note){.kind = kind, .name = name});
}

static void forget(NoteKind kind, const char *name) {
    SavedState_Remove(&s_notes, (Note){.kind = kind, .name = name});
}

/* The state is a file that anyone can change, so its numbers are not trusted. */
static bool is_game_var(int32_t var) {
    return var >= 0 && var < TIMELINE_GAME_VARS;
}

/* ---- Played or not ---- */

static bool is_set_by_us(int32_t done_var) {
    for (NoteKind kind = NOTE_PLAYED; kind <= NOTE_UNPLAYED; kind++)
        for (const Note *note = first(kind); note; note = next(note))
            if (note->numbers[0] == done_var)
                return true;
    return false;
}

/* A done_var that no note explains was set by a script, or is from a save of release 0.1. Either way it
 * means played, for every cutscene that names it. That must be noted before the variable is written again. */
static void take_over(int32_t done_var) {
    if (GameVars_Get(done_var) == 0 || is_set_by_us(done_var))
        return;
    const ModFolder *mods = Mods_Get();
    for (int32_t i = 0; i < mods->cutscene_count; i++)
        if (mods->cutscenes[i].when.done_var == done_var)
            Story_Note(
                (Note){NOTE_PLAYED, mods->cutscenes[i].story_name, {done_var, mods->cutscenes[i].text_hash}});
}

void Story_Begin(StoryCutscene cutscene) {
    if (cutscene.done_var == TIMELINE_NONE)
        return;
    take_over(cutscene.done_var);
    GameVars_Set(cutscene.done_var, 0);
}

static void end(StoryCutscene cutscene, NoteKind how) {
    if (cutscene.done_var != TIMELINE_NONE) {
        take_over(cutscene.done_var);
        GameVars_Set(cutscene.done_var, 1);
    }
    if (!*cutscene.name || (cutscene.done_var == TIMELINE_NONE && !(cutscene.once && how == NOTE_PLAYED)))
        return;
    forget(NOTE_UNPLAYED, cutscene.name);
    Story_Note((Note){find(NOTE_PLAYED, cutscene.name) ? NOTE_PLAYED : how,
                      cutscene.name,
                      {cutscene.done_var, cutscene.text_hash}});
}

void Story_Played(StoryCutscene cutscene) {
    Story_Cancel(cutscene.name);
    end(cutscene, NOTE_PLAYED);
}

void Story_LeaveUnplayed(StoryCutscene cutscene) {
    end(cutscene, NOTE_UNPLAYED);
}

/* The cutscene's name within its mod. */
static const char *stem_of(const char *name) {
    const char *slash = strchr(name, '/');
    return slash ? slash + 1 : name;
}

/* Cutscenes of one mod that share a done_var are alternatives, of which one plays. A cutscene also answers
 * for its own self from before the mod's folder was renamed. */
static bool answers_for(const char *played, const ModCutscene *cutscene) {
    const size_t folder = (size_t)(stem_of(played) - played);
    if (folder == (size_t)(stem_of(cutscene->story_name) - cutscene->story_name) &&
        strncasecmp(played, cutscene->story_name, folder) == 0)
        return true;
    return strcasecmp(stem_of(played), stem_of(cutscene->story_name)) == 0 &&
           !ModFolder_Find(Mods_Get(), played);
}

/* With no done_var to go by, only the very same text is taken for it. */
static bool played_before_rename(const ModCutscene *cutscene) {
    for (const Note *note = first(NOTE_PLAYED); note; note = next(note))
        if (note->numbers[1] == cutscene->text_hash && !ModFolder_Find(Mods_Get(), note->name))
            return true;
    return false;
}

bool Story_IsSpent(const ModCutscene *cutscene) {
    const int32_t done_var = cutscene->when.done_var;
    if (!cutscene->when.once)
        return false;
    /* The second is its name from before the mod had a mod.ini. */
    if (find(NOTE_PLAYED, cutscene->story_name) || find(NOTE_PLAYED, cutscene->name))
        return true;
    if (done_var == TIMELINE_NONE)
        return played_before_rename(cutscene);
    if (GameVars_Get(done_var) == 0)
        return false;
    for (const Note *note = first(NOTE_PLAYED); note; note = next(note))
        if (note->numbers[0] == done_var && answers_for(note->name, cutscene))
            return true;
    return !is_set_by_us(done_var);
}

void Story_NoticeResets(void) {
    int32_t count = 0; /* the two kinds come first */
    while (count < s_notes.count && s_notes.notes[count].kind <= NOTE_UNPLAYED)
        count++;
    for (int32_t i = count - 1; i >= 0; i--) {
        const Note note = s_notes.notes[i];
        if (is_game_var(note.numbers[0]) && GameVars_Get(note.numbers[0]) == 0)
            SavedState_Remove(&s_notes, note);
    }
}

/* ---- Cutscenes that were refused ---- */

void Story_Owe(const ModCutscene *cutscene) {
    const CutsceneHost *host = Hosts_Cutscene();
    const int32_t var = cutscene->when.var, value = var == TIMELINE_NONE ? 0 : GameVars_Get(var);
    if (cutscene->when.action <= 0 && !find(NOTE_PLAYED, cutscene->story_name) && !Story_IsOwedHere(cutscene))
        Story_Note((Note){NOTE_OWED,
                          cutscene->story_name,
                          {host->cube(), host->hero_zone(), var, value, cutscene->when.life}});
}

void Story_Cancel(const char *name) {
    forget(NOTE_OWED, name);
}

bool Story_IsOwedHere(const ModCutscene *cutscene) {
    const Note *owed = find(NOTE_OWED, cutscene->story_name);
    if (!owed)
        return false;
    const TimelineTrigger *when = &cutscene->when;
    const int32_t *then = owed->numbers, cube = Hosts_Cutscene()->cube();
    return cube == then[OWED_CUBE] && (when->cube == TIMELINE_NONE || when->cube == cube) &&
           (when->zone == TIMELINE_NONE ||
            (when->zone == then[OWED_ZONE] && when->zone == Hosts_Cutscene()->hero_zone())) &&
           (when->var == TIMELINE_NONE || (when->var == then[OWED_VAR] && when->value == then[OWED_VALUE])) &&
           when->life == then[OWED_LIFE];
}

/* ---- A chain that has still to go on in another cube ---- */

void Story_OweRest(StoryRest rest) {
    Story_EndRest(false);
    if (!*rest.name)
        return;
    Story_Note((Note){.kind = NOTE_CHAIN, .name = rest.name});
    Story_Note((Note){.kind = NOTE_REST, .name = rest.file});
}

StoryRest Story_Rest(void) {
    const Note *chain = first(NOTE_CHAIN), *rest = first(NOTE_REST);
    return chain && rest ? (StoryRest){chain->name, rest->name} : (StoryRest){NULL, NULL};
}

void Story_SetAhead(int32_t var, int32_t value) {
    if (Story_Rest().name)
        Story_Note((Note){NOTE_AHEAD, "", {var, Story_Var(var), value}});
    GameVars_SetUnseen(var, value);
}

int32_t Story_Var(int32_t var) {
    const Note *ahead = SavedState_Find(&s_notes, (Note){NOTE_AHEAD, "", {var}});
    const int32_t value = GameVars_Get(var);
    return ahead && value == ahead->numbers[AHEAD_AFTER] ? ahead->numbers[AHEAD_BEFORE] : value;
}

void Story_EndRest(bool will_play) {
    for (const Note *note = first(NOTE_AHEAD); will_play && note; note = next(note))
        if (note->numbers[AHEAD_VAR] >= 0 && note->numbers[AHEAD_VAR] < VAR_FIRST_NAMED)
            GameVars_Set(note->numbers[AHEAD_VAR], Story_Var(note->numbers[AHEAD_VAR]));
    for (const Note *note; (note = first(NOTE_BEFORE)) != NULL;) {
        const Note before = *note; /* its name outlasts the change */
        if (will_play)
            Story_Note((Note){NOTE_VARIABLE, before.name, {before.numbers[0]}});
        SavedState_Remove(&s_notes, before);
    }
    SavedState_RemoveAll(&s_notes, NOTE_AHEAD);
    SavedState_RemoveAll(&s_notes, NOTE_CHAIN);
    SavedState_RemoveAll(&s_notes, NOTE_REST);
}
