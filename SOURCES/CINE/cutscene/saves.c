#include "CINE/cutscene/saves.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/game_vars.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/replay.h"
#include "CINE/cutscene/scripts.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/triggers.h"
#include "CINE/cutscene/writes.h"
#include "CINE/mods/mods.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    GAME_KNOWN,
    GAME_NEW,
    GAME_LOADED
} GameNews;

/* These notes are about the moment of the save, and mean nothing in another cube. */
static const NoteKind OF_THE_CUBE[] = {NOTE_CHAIN, NOTE_REST, NOTE_AHEAD,
                                       NOTE_BEFORE, NOTE_SCRIPT, NOTE_ASTRAY};

static struct {
    GameNews news;
    int32_t last_stored;  /* the number of the state that was last read or written */
    bool is_in_recording; /* the recording that is being made has been given the story */
    SavesTrouble trouble;
} s_saves = {GAME_KNOWN, STATE_NONE, false, SAVES_ARE_FINE};

SavesTrouble Saves_TakeTrouble(void) {
    const SavesTrouble trouble = s_saves.trouble;
    s_saves.trouble = SAVES_ARE_FINE;
    return trouble;
}

void Saves_Reset(void) {
    SavedState_Free(Story_Notes());
    Story_KeepNotes(true);
    s_saves.news = GAME_KNOWN;
    s_saves.last_stored = STATE_NONE;
    s_saves.is_in_recording = false;
}

void Saves_ModeChanged(void) {
    s_saves.is_in_recording = false;
}

void Saves_ReplaceGame(bool by_load) {
    SavedState_Free(Story_Notes());
    s_saves.news = by_load ? GAME_LOADED : GAME_NEW;
    s_saves.last_stored = STATE_NONE;
}

/* ---- Loading ---- */

static bool read_state(int32_t number) {
    bool is_read = false;
    const char *folder;
    for (int32_t i = 0; !is_read && (folder = Hosts_Cutscene()->state_folder(i)) != NULL; i++) {
        char *text = StateFiles_Load(folder, number);
        is_read = text && SavedState_Parse(Story_Notes(), text);
        free(text);
    }
    return is_read;
}

static void load_story(void) {
    const int32_t number = GameVars_StateNumber();
    char *recorded = Replay_TakeState();
    s_saves.last_stored = number;
    if (recorded) {
        SavedState_Parse(Story_Notes(), recorded);
    } else if (number != STATE_NONE && Recording_Mode() != MODE_REPLAYING && !read_state(number)) {
        s_saves.trouble = SAVE_LACKS_STATE;
        Message_Log("cine: this save came without its state (%s/%07lx.txt beside the saves), so a mod's "
                    "scene may play again or be missed, and its variables start anew",
                    STATE_FOLDER_NAME, (unsigned long)number);
    }
    free(recorded);

    /* A stock engine keeps the number, also when the player has gone on there and saved somewhere else. */
    const bool is_same_cube =
        SavedState_Find(Story_Notes(), (Note){NOTE_CUBE, "", {Hosts_Cutscene()->cube()}}) != NULL;
    for (size_t i = 0; !is_same_cube && i < sizeof OF_THE_CUBE / sizeof *OF_THE_CUBE; i++)
        SavedState_RemoveAll(Story_Notes(), OF_THE_CUBE[i]);
    SavedState_RemoveAll(Story_Notes(), NOTE_CUBE);
}

static void record_story(void) {
    char *text = Story_Notes()->count ? SavedState_Format(Story_Notes()) : NULL;
    if (text)
        Replay_RecordState(text);
    free(text);
}

static void note_cube(void) {
    for (size_t i = 0; i < sizeof OF_THE_CUBE / sizeof *OF_THE_CUBE; i++)
        if (SavedState_First(Story_Notes(), OF_THE_CUBE[i]))
            Story_Note((Note){NOTE_CUBE, "", {Hosts_Cutscene()->cube()}});
}

void Saves_CatchUp(void) {
    if (s_saves.news == GAME_LOADED)
        load_story();
    if (Recording_Mode() == MODE_RECORDING && (s_saves.news == GAME_LOADED || !s_saves.is_in_recording)) {
        s_saves.is_in_recording = true;
        note_cube();
        record_story();
        SavedState_RemoveAll(Story_Notes(), NOTE_CUBE);
    }
    if (s_saves.news == GAME_KNOWN)
        return;
    Triggers_BeginGame(s_saves.news == GAME_LOADED);
    Scripts_TakeNotes();
    s_saves.news = GAME_KNOWN;
}

/* ---- Saving ---- */

/* Until the first frame of a loaded game, its variables still name the right state. */
bool Saves_HasWork(void) {
    return Hosts_Cutscene() && (s_saves.news == GAME_KNOWN || Playback_Status().busy);
}

/* If the state cannot be written, the save gets the last one that was, and so loses nothing saved before. */
static int32_t store_story(void) {
    if (!Story_Notes()->count)
        return STATE_NONE;
    const char *folder = Hosts_Cutscene()->make_state_folder();
    char *text = SavedState_Format(Story_Notes());
    const int32_t number = text ? StateFiles_Store(folder, text) : STATE_NONE;
    if (number == STATE_NONE) {
        Message_Log("cine: cannot write the mods' state in %.300s: %s", folder, strerror(errno));
        s_saves.trouble = STATE_UNWRITTEN;
    } else {
        s_saves.last_stored = number;
    }
    free(text);
    return s_saves.last_stored;
}

void Saves_Prepare(void) {
    const int32_t writes = Writes_Count();
    char *live_story = SavedState_Format(Story_Notes());
    if (!live_story)
        return;
    Scripts_Keep();
    Playback_ShowEnding();
    Triggers_NoteDue();
    Scripts_NoteAndRestore();
    note_cube();
    if (Story_KeepsNotes() && !GameVars_SetStateNumber(store_story()))
        Message_Log("cine: mods use every variable that could name their state, so this save has none");
    SavedState_Parse(Story_Notes(), live_story);
    free(live_story);
    Writes_CutBack(writes);
}
