#include "CINE/cutscene.h"

#include "CINE/core/hosts.h"
#include "CINE/cutscene/replay.h"
#include "CINE/cutscene/saves.h"
#include "CINE/director.h"
#include "CINE/mod_path.h"
#include "CINE/mods/mods.h"
#include "CINE/playback.h"
#include "CINE/scan.h"
#include "CINE/vars.h"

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
    char lines[MOST_PUT_OFF][VAR_TEXT_SIZE];
    int count;
} s_put_off;

void Cutscene_Reset(void) {
    s_put_off.count = 0;
    Playback_Attach(Hosts_Scene());
}

void Cutscene_Note(HandoffCause cause) {
    if (cause == HANDOFF_DIALOGUE)
        Playback_Hold();
    if (cause == HANDOFF_CLOVER)
        Playback_CutShort();
}

int Cutscene_Camera(CamPose *pose) {
    return Playback_Camera(pose);
}

static int play(const char *rest) {
    char name[VAR_TEXT_SIZE];
    snprintf(name, sizeof name, "%s", rest + strspn(rest, " \t"));
    for (size_t end = strlen(name); end > 0 && strchr(" \t", name[end - 1]); end--)
        name[end - 1] = '\0';
    for (char *c = strchr(name, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
    if (ModPath_IsIni(name))
        *strrchr(name, '.') = '\0';
    if (!ModFolder_Find(Mods_Get(), name))
        Mods_Reload(); /* the file may be new */

    const ModFolder *list = Mods_Get();
    const ModScene *scene = ModFolder_Find(list, name);
    if (scene)
        return Playback_Play(scene->path);
    Hint hint;
    Hint_Start(&hint, name);
    for (int32_t i = 0; i < list->scene_count; i++)
        Hint_Offer(&hint, list->scenes[i].name);
    Director_Print("cine: no scene '%.70s' in %.300s%s", name, Vars_ModDir(), hint.text);
    return 0;
}

static void describe(char *text, size_t size, const char *word, int32_t number) {
    const size_t used = strlen(text);
    if (number != TIMELINE_NONE)
        snprintf(text + used, size - used, "%s%s %d", used ? ", " : ": ", word, (int)number);
}

static int list(const char *rest) {
    const ModFolder *scenes = Mods_Get();
    (void)rest;
    Director_Print("%d scene%s in %.400s", (int)scenes->scene_count, scenes->scene_count == 1 ? "" : "s",
                   Vars_ModDir());
    for (int32_t i = 0; i < scenes->scene_count; i++) {
        const TimelineTrigger *when = &scenes->scenes[i].when;
        char text[128] = "";
        describe(text, sizeof text, "cube", when->cube);
        describe(text, sizeof text, "zone", when->zone);
        describe(text, sizeof text, when->var < TIMELINE_GAME_VARS ? "var" : "cube_var",
                 when->var % TIMELINE_GAME_VARS);
        if (when->var != TIMELINE_NONE)
            snprintf(text + strlen(text), sizeof text - strlen(text), " = %d", (int)when->value);
        describe(text, sizeof text, "life", when->life);
        describe(text, sizeof text, when->once ? "once, done_var" : "done_var", when->done_var);
        Director_Print("  %s%s%s", scenes->scenes[i].name, text,
                       scenes->scenes[i].faulty ? " (has faults)" : "");
    }
    return 1;
}

static int reload(const char *rest) {
    const int scene_is_fine = Playback_Reload();
    (void)rest;
    Director_Print("cine: %d scene%s read%s", (int)Mods_Get()->scene_count,
                   Mods_Get()->scene_count == 1 ? "" : "s",
                   scene_is_fine ? "" : "; the last good version plays on");
    return scene_is_fine;
}

static int stop(const char *rest) {
    (void)rest;
    Playback_Stop();
    return 1;
}

static int skip(const char *rest) {
    (void)rest;
    Playback_Skip();
    return 1;
}

static int toggle_pause(const char *rest) {
    const PlaybackStatus status = Playback_Status();
    const int time = status.head ? (int)status.head->time : 0;
    (void)rest;
    Director_Print("cine: %s %d.%03d", status.paused ? "going on from" : "paused at", time / 1000,
                   time % 1000);
    Playback_Pause(!status.paused);
    return 1;
}

static int seek(const char *rest) {
    int32_t time;
    if (!Timeline_Seconds(rest, &time)) {
        Director_Print("cine seek takes seconds, such as 2.5");
        return 0;
    }
    Playback_Seek(time);
    return 1;
}

static int setup(const char *rest) {
    return Replay_Setup(rest);
}

enum {
    TAKES_MORE = 1,
    NEEDS_SCENE = 2,
    CHANGES_GAME = 4
};

typedef struct {
    const char *word;
    int (*run)(const char *rest);
    unsigned traits;
} Form;

static const Form FORMS[] = {
    {"play", play, TAKES_MORE | CHANGES_GAME},
    {"stop", stop, NEEDS_SCENE | CHANGES_GAME},
    {"skip", skip, NEEDS_SCENE | CHANGES_GAME},
    {"pause", toggle_pause, NEEDS_SCENE | CHANGES_GAME},
    {"seek", seek, TAKES_MORE | NEEDS_SCENE | CHANGES_GAME},
    {"reload", reload, CHANGES_GAME},
    {"list", list, 0},
    {"setup", setup, TAKES_MORE},
};

static const Form *find_form(const char **line) {
    for (const Form *form = FORMS; form < FORMS + sizeof FORMS / sizeof *FORMS; form++)
        if (Scan_Word(line, form->word))
            return Scan_AtEnd(*line) == !(form->traits & TAKES_MORE) ? form : NULL;
    return NULL;
}

static int run(const char *line, int may_put_off) {
    const char *rest = line;
    const Form *form = find_form(&rest);
    if (!form) {
        Director_Print(
            "usage: cine play NAME | stop | skip | pause | seek SECONDS | reload | list | pose | version");
    } else if (!Hosts_Scene()) {
        if (form->run == reload)
            return 1;
        Director_Print("cine: this program plays no timelines");
    } else if (may_put_off && (form->traits & CHANGES_GAME) && s_put_off.count < MOST_PUT_OFF) {
        snprintf(s_put_off.lines[s_put_off.count++], VAR_TEXT_SIZE, "%s", line);
        return 1;
    } else if ((form->traits & NEEDS_SCENE) && !Playback_Status().busy) {
        Director_Print("cine: no scene is playing");
    } else {
        if (form->traits & CHANGES_GAME) {
            Replay_Follow();
            Saves_CatchUp();
        }
        return form->run(rest);
    }
    return 0;
}

int Cutscene_Command(const char *rest) {
    if (!INI_FILE_WORKS) {
        Director_Print("cine: no timelines or rules, since this was built with CINE_TIMELINES=OFF");
        return 0;
    }
    return run(rest, Replay_IsRecording() || Replay_IsReplaying());
}

void Cutscene_BeginTick(void) {
    for (int i = 0; i < s_put_off.count; i++)
        run(s_put_off.lines[i], 0);
    s_put_off.count = 0;
}
