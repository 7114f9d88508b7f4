#include "CINE/ui/editor.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/fixed.h"
#include "CINE/mods/mods.h"
#include "CINE/ui/file_watch.h"
#include "CINE/ui/insert_act.h"
#include "CINE/ui/notice.h"
#include "CINE/ui/sight.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_FAULTS_SHOWN = 4,
    MOST_TICKS_TO_ENTER = 120
};

typedef enum {
    CLOSED,
    STARTING,   /* at the next tick, from the game as it was found */
    TRAVELLING, /* to where the cutscene's trigger is */
    EDITING,
    CLOSING /* at the next tick */
} Phase;

typedef struct { /* where the hero is when the chain starts; TIMELINE_NONE for anywhere */
    int32_t cube, zone;
} Place;

static struct {
    Phase phase;
    bool has_changed_game;
    bool is_restoring;
    char path[MOD_PATH_SIZE];
    Place place;
    int32_t ticks_travelling;
    FileWatch watch;
    char faults[(MOST_FAULTS_SHOWN + 1) * FAULT_TEXT_SIZE];
    int32_t fault_count;
} s_editor;

/* ---- Faults ---- */

static void add_line(const char *line) {
    const size_t used = strlen(s_editor.faults);
    snprintf(s_editor.faults + used, sizeof s_editor.faults - used, "%s%s", used ? "\n" : "", line);
}

static void note_fault(const char *message) {
    if (s_editor.fault_count++ < MOST_FAULTS_SHOWN)
        add_line(message);
}

/* Reading the mod folder tells of every mod's timelines, which are not what is being edited. */
static void note_fault_of_rules(const char *message) {
    if (strstr(message, "rules.ini:"))
        note_fault(message);
}

static void forget_faults(void) {
    s_editor.faults[0] = '\0';
    s_editor.fault_count = 0;
}

const char *Editor_Faults(void) {
    return s_editor.faults;
}

/* ---- Reading ---- */

/* Returns false if the file has a fault, with as much as could be read. */
static bool read_place(Place *place) {
    Timeline timeline;
    const bool is_fine = Timeline_Read(&timeline, s_editor.path, &(Faults){.file = s_editor.path});
    *place = (Place){timeline.trigger.cube, timeline.trigger.zone};
    /* A map that is entered needs no help, but one that must be there already does. */
    const TimelineElement *map =
        timeline.elements && timeline.map != TIMELINE_NONE ? &timeline.elements[timeline.map] : NULL;
    if (map && map->preload && place->cube == TIMELINE_NONE)
        place->cube = map->number;
    Timeline_Free(&timeline);
    return is_fine;
}

static bool has_moved(void) {
    Place place;
    return read_place(&place) && (place.cube != s_editor.place.cube || place.zone != s_editor.place.zone);
}

static void read_rules(void) {
    forget_faults();
    Mods_ListenToFaults(note_fault_of_rules);
    if (Mods_Reload())
        forget_faults();
    Mods_ListenToFaults(NULL);
}

static bool read_chain(bool from_start) {
    forget_faults();
    FileWatch_Start(&s_editor.watch, s_editor.path);
    Mods_ListenToFaults(note_fault);
    const bool is_fine = from_start ? Playback_Play(s_editor.path) : Playback_Reload();
    Mods_ListenToFaults(NULL);
    if (is_fine)
        read_rules();
    else
        add_line(from_start ? "Waiting for the next save." : "The last good version plays on.");
    return is_fine;
}

void Editor_Reload(void) {
    if (s_editor.phase != EDITING)
        return;
    if (!Playback_Status().busy || has_moved())
        s_editor.phase = STARTING;
    else if (Playback_Status().head && read_chain(false) && !*Notice_Text())
        Notice_Say("reloaded");
}

bool Editor_SeesSave(int32_t elapsed_ms) {
    return s_editor.phase == EDITING && FileWatch_Step(&s_editor.watch, elapsed_ms);
}

void Editor_Watch(int32_t elapsed_ms) {
    if (Editor_SeesSave(elapsed_ms))
        Editor_Reload();
}

void Editor_Restart(bool whole_chain) {
    if (Playback_Status().head && !whole_chain) {
        Playback_Seek(0);
        Playback_Pause(false);
    } else if (s_editor.phase == EDITING) {
        s_editor.phase = STARTING;
    }
}

void Editor_Insert(const ShotLine *line) {
    const PlaybackStatus status = Playback_Status();
    if (!status.head)
        return;
    Faults faults = Mods_Faults(status.path);
    forget_faults();
    Mods_ListenToFaults(note_fault);
    const bool is_added = InsertAct_InFile(status.path, line, &faults);
    Mods_ListenToFaults(NULL);
    if (!is_added) {
        add_line("The shot was not added.");
        return;
    }
    Notice_Say("added %s", line->text);
    Editor_Reload();
}

/* ---- Going to the cutscene's place, and back ---- */

static void restore_game(void) {
    s_editor.is_restoring = true;
    if (s_editor.has_changed_game)
        Hosts_Author()->restore_game();
    s_editor.is_restoring = s_editor.has_changed_game = false;
}

static bool is_elsewhere(void) {
    const CutsceneHost *host = Hosts_Cutscene();
    return s_editor.place.cube != host->cube() && host->has_cube(s_editor.place.cube);
}

static void set_out(void) {
    read_place(&s_editor.place);
    s_editor.has_changed_game = true;
    s_editor.phase = TRAVELLING;
    s_editor.ticks_travelling = 0;
    if (is_elsewhere())
        Hosts_Cutscene()->enter_cube(s_editor.place.cube);
}

static void stand_in_zone(int32_t number) {
    const CutsceneHost *host = Hosts_Cutscene();
    HostZone zone;
    for (int32_t i = 0; host->hero_zone() != number && Hosts_Game()->zone(i, &zone); i++) {
        if (!zone.is_scenario || zone.number != number)
            continue;
        CinePoint middle = {(zone.min.x + zone.max.x) / 2, zone.min.y, (zone.min.z + zone.max.z) / 2};
        middle.y = Fixed_Clamp(Sight_GroundAt(middle), middle.y, INT32_MAX);
        host->drive_actor(0, (ActorPlace){middle, host->actor_place(0).beta}, true);
        host->release_actor(0, false);
        return;
    }
}

static void arrive(void) {
    if (is_elsewhere() && s_editor.ticks_travelling++ < MOST_TICKS_TO_ENTER)
        return;
    if (s_editor.place.zone != TIMELINE_NONE)
        stand_in_zone(s_editor.place.zone);
    s_editor.phase = EDITING;
    read_chain(true);
}

void Editor_Drop(void) {
    if (s_editor.phase == CLOSED || s_editor.is_restoring)
        return;
    s_editor.phase = CLOSED;
    FileWatch_Stop(&s_editor.watch);
    forget_faults();
    Cutscene_Rehearse(false);
    Hosts_Author()->let_game_go();
}

void Editor_BeginTick(void) {
    if (s_editor.phase == EDITING && Hosts_Cutscene()->is_hero_dead()) {
        restore_game();
        add_line("The hero died, so the game was put back. Home plays again.");
    }
    if (s_editor.phase == STARTING || s_editor.phase == CLOSING)
        restore_game();
    if (s_editor.phase == CLOSING)
        Editor_Drop();
    if (s_editor.phase == STARTING)
        set_out();
    if (s_editor.phase == TRAVELLING)
        arrive();
}

bool Editor_Open(const char *path) {
    if (s_editor.phase == CLOSED) {
        Playback_Stop();
        if (!Hosts_Author()->keep_game()) {
            Message_Print("cine: there is no memory to keep the game in");
            return false;
        }
        s_editor.has_changed_game = false;
        Cutscene_Rehearse(true);
    }
    snprintf(s_editor.path, sizeof s_editor.path, "%s", path);
    s_editor.phase = STARTING;
    return true;
}

void Editor_Close(void) {
    if (s_editor.phase != CLOSED)
        s_editor.phase = CLOSING;
}

bool Editor_IsOpen(void) {
    return s_editor.phase != CLOSED;
}
