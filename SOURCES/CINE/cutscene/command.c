#include "CINE/cutscene/command.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/saves.h"
#include "CINE/cutscene/variable_command.h"
#include "CINE/mod_path.h"
#include "CINE/mods/mods.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

#ifdef CINE_TIMELINES
enum {
    INI_FILE_WORKS = 1
};
#else
enum {
    INI_FILE_WORKS = 0
};
#endif

enum {
    MOST_PUT_OFF = 16
};

static struct {
    char lines[MOST_PUT_OFF][SETTING_TEXT_SIZE];
    int count;
} s_put_off;

void CutsceneCommand_Reset(void) {
    s_put_off.count = 0;
}

const char *CutsceneCommand_Find(const char *typed) {
    char name[SETTING_TEXT_SIZE];
    snprintf(name, sizeof name, "%s", typed + strspn(typed, " \t"));
    for (size_t end = strlen(name); end > 0 && strchr(" \t", name[end - 1]); end--)
        name[end - 1] = '\0';
    for (char *c = strchr(name, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
    if (ModPath_IsIni(name))
        *strrchr(name, '.') = '\0';
    if (!ModFolder_Find(Mods_Get(), name))
        Mods_Reload(); /* the file may be new */

    const ModFolder *list = Mods_Get();
    const ModCutscene *cutscene = ModFolder_Find(list, name);
    if (cutscene)
        return cutscene->path;
    Hint hint;
    Hint_Start(&hint, name);
    for (int32_t i = 0; i < list->cutscene_count; i++)
        Hint_Offer(&hint, list->cutscenes[i].name);
    Message_Print("cine: no scene '%.70s' in %.300s%s", name, Mods_Folder(), hint.text);
    return NULL;
}

static bool play(const char *rest) {
    const char *path = CutsceneCommand_Find(rest);
    return path && Playback_Play(path);
}

static void mention(char *text, size_t size, const char *word, bool is_given) {
    const size_t used = strlen(text);
    if (is_given)
        snprintf(text + used, size - used, "%s%s", used ? ", " : ": ", word);
}

static void describe(char *text, size_t size, const char *word, int32_t number) {
    mention(text, size, word, number != TIMELINE_NONE);
    if (number != TIMELINE_NONE)
        snprintf(text + strlen(text), size - strlen(text), " %d", (int)number);
}

static bool list(const char *rest) {
    const ModFolder *cutscenes = Mods_Get();
    (void)rest;
    Message_Print("%d scene%s in %.400s", (int)cutscenes->cutscene_count,
                  cutscenes->cutscene_count == 1 ? "" : "s", Mods_Folder());
    for (int32_t i = 0; i < cutscenes->cutscene_count; i++) {
        const TimelineTrigger *when = &cutscenes->cutscenes[i].when;
        char text[160] = "";
        describe(text, sizeof text, "cube", when->cube);
        describe(text, sizeof text, "zone", when->zone);
        describe(text, sizeof text, when->var < TIMELINE_GAME_VARS ? "var" : "cube_var",
                 when->var % TIMELINE_GAME_VARS);
        if (when->var != TIMELINE_NONE)
            snprintf(text + strlen(text), sizeof text - strlen(text), " = %d", (int)when->value);
        describe(text, sizeof text, "life", when->life);
        describe(text, sizeof text, "near", when->near_to.slot);
        mention(text, sizeof text, "box", when->box.is_given > 0);
        mention(text, sizeof text, "action", when->action > 0);
        mention(text, sizeof text, "if", when->condition.count > 0);
        mention(text, sizeof text, "once", when->once != 0);
        describe(text, sizeof text, "done_var", when->done_var);
        Message_Print("  %s%s%s", cutscenes->cutscenes[i].name, text,
                      cutscenes->cutscenes[i].faulty ? " (has faults)" : "");
    }
    return true;
}

static bool reload(const char *rest) {
    const bool cutscene_is_fine = Playback_Reload();
    (void)rest;
    Message_Print("cine: %d scene%s read%s", (int)Mods_Get()->cutscene_count,
                  Mods_Get()->cutscene_count == 1 ? "" : "s",
                  cutscene_is_fine ? "" : "; the last good version plays on");
    return cutscene_is_fine;
}

static bool stop(const char *rest) {
    (void)rest;
    Playback_Stop();
    return true;
}

static bool skip(const char *rest) {
    (void)rest;
    Playback_Skip();
    return true;
}

static bool toggle_pause(const char *rest) {
    const PlaybackStatus status = Playback_Status();
    const int time = status.head ? (int)status.head->time : 0;
    (void)rest;
    Message_Print("cine: %s %d.%03d", status.paused ? "going on from" : "paused at", time / 1000,
                  time % 1000);
    Playback_Pause(!status.paused);
    return true;
}

static bool seek(const char *rest) {
    int32_t time;
    if (!Timeline_Seconds(rest, &time)) {
        Message_Print("cine seek takes seconds, such as 2.5");
        return false;
    }
    Playback_Seek(time);
    return true;
}

enum {
    TAKES_MORE = 1,
    NEEDS_CUTSCENE = 2,
    CHANGES_GAME = 4,
    READS_STORY = 8
};

typedef struct {
    const char *word;
    bool (*run)(const char *rest);
    unsigned traits;
} Form;

static const Form FORMS[] = {
    {"play", play, TAKES_MORE | CHANGES_GAME},
    {"stop", stop, NEEDS_CUTSCENE | CHANGES_GAME},
    {"skip", skip, NEEDS_CUTSCENE | CHANGES_GAME},
    {"pause", toggle_pause, NEEDS_CUTSCENE | CHANGES_GAME},
    {"seek", seek, TAKES_MORE | NEEDS_CUTSCENE | CHANGES_GAME},
    {"reload", reload, CHANGES_GAME},
    {"list", list, 0},
    {"vars", VariableCommand_List, READS_STORY},
    {"set", VariableCommand_Set, TAKES_MORE | CHANGES_GAME},
    {"answer", VariableCommand_Answer, TAKES_MORE | CHANGES_GAME},
};

static const Form *find_form(const char **line) {
    for (const Form *form = FORMS; form < FORMS + sizeof FORMS / sizeof *FORMS; form++)
        if (Scan_Word(line, form->word))
            return Scan_AtEnd(*line) == ((form->traits & TAKES_MORE) == 0) ? form : NULL;
    return NULL;
}

static bool run(const char *line, bool may_put_off) {
    const char *rest = line;
    const Form *form = find_form(&rest);
    if (!form) {
        Message_Print("usage: " CINE_USAGE);
    } else if (!Hosts_Cutscene()) {
        if (form->run == reload)
            return true;
        Message_Print("cine: this program plays no timelines");
    } else if (may_put_off && (form->traits & CHANGES_GAME) && s_put_off.count < MOST_PUT_OFF) {
        snprintf(s_put_off.lines[s_put_off.count++], SETTING_TEXT_SIZE, "%s", line);
        return true;
    } else if ((form->traits & NEEDS_CUTSCENE) && !Playback_Status().busy) {
        Message_Print("cine: no scene is playing");
    } else {
        if ((form->traits & CHANGES_GAME) || ((form->traits & READS_STORY) && !may_put_off))
            Saves_CatchUp();
        return form->run(rest);
    }
    return false;
}

bool CutsceneCommand_Run(const char *rest) {
    if (!INI_FILE_WORKS) {
        Message_Print("cine: no timelines or rules, since this was built with CINE_TIMELINES=OFF");
        return false;
    }
    return run(rest, Recording_Mode() != MODE_LIVE);
}

void CutsceneCommand_RunWaiting(void) {
    for (int i = 0; i < s_put_off.count; i++)
        run(s_put_off.lines[i], false);
    s_put_off.count = 0;
}
