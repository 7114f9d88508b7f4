/* A replay runs each line at the last reading of the keys before the point where it was recorded. So a line
 * is in force on both sides from the frame that records it. */
#include "CINE/cutscene/replay.h"

#include "CINE/cutscene/story.h"
#include "CINE/cutscene/triggers.h"
#include "CINE/director.h"
#include "CINE/free_camera.h"
#include "CINE/mods/mods.h"
#include "CINE/mods/text_hash.h"
#include "CINE/players.h"
#include "CINE/scan.h"
#include "CINE/vars.h"
#include "CINE/whole_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_SIZE = 96, /* the engine's, for a recorded line */
    STATE_PART = 76,
    MOST_STATE_PARTS = 500 /* it replays at most 512 lines at one point */
};

typedef enum {
    LIVE,
    RECORDING,
    REPLAYING
} Mode;

typedef struct {
    uint32_t timelines; /* their hash, or 0 if there are none */
    int32_t free_camera;
} Setup;

static struct {
    Mode mode;
    Setup stated;
    /* Release 0.1 acted on a line one frame after recording it, so its lines wait here. */
    Setup arriving, arrived;
    bool is_from_0_1;
    uint32_t chain; /* the hash of the one that is about to start, or 0 */
    char *state;
} s_replay;

void Replay_Reset(void) {
    free(s_replay.state);
    memset(&s_replay, 0, sizeof s_replay);
}

bool Replay_IsRecording(void) {
    return Players_Host() && Players_Host()->is_recording();
}

bool Replay_IsReplaying(void) {
    return Players_Host() && Players_Host()->is_replaying();
}

static void act_on(Setup setup) {
    if (setup.free_camera != s_replay.stated.free_camera)
        FreeCamera_Override(setup.free_camera);
    s_replay.stated = setup;
    Triggers_Allow(s_replay.mode == LIVE || setup.timelines);
    Story_KeepNotes(s_replay.mode != REPLAYING || (setup.timelines && !s_replay.is_from_0_1));
}

/* A recording and its replay both start with everything off, as a stock engine has it. */
static void notice_mode(void) {
    const Mode mode = Replay_IsReplaying() ? REPLAYING : (Replay_IsRecording() ? RECORDING : LIVE);
    if (s_replay.mode == mode)
        return;
    Replay_Reset();
    s_replay.mode = mode;
    FreeCamera_Override(mode == LIVE ? FREE_CAMERA_AS_SET : 0);
    act_on(s_replay.stated);
}

static uint32_t hash_of_timelines(void) {
    return Mods_Get()->scene_count ? Mods_Get()->hash : 0;
}

void Replay_Follow(void) {
    notice_mode();
    if (s_replay.mode != RECORDING)
        return;
    const Setup setup = {hash_of_timelines(), Vars_Get()->free_camera};
    char line[LINE_SIZE];
    if (setup.timelines == s_replay.stated.timelines && setup.free_camera == s_replay.stated.free_camera)
        return;
    snprintf(line, sizeof line, "cine setup timelines=%08lx cam_free=%d", (unsigned long)setup.timelines,
             (int)setup.free_camera);
    Players_Host()->record(line);
    act_on(setup);
}

void Replay_Frame(void) {
    Replay_Follow();
    if (!s_replay.is_from_0_1)
        return;
    act_on(s_replay.arrived);
    s_replay.arrived = s_replay.arriving;
}

/* ---- Chains ---- */

static void warn_of_other(const char *whose, uint32_t recorded, uint32_t found) {
    if (recorded && recorded != found)
        Director_Log("cine: this was recorded with other timelines (hash %08lx; the %s's is %08lx)",
                     (unsigned long)recorded, whose, (unsigned long)found);
}

/* The mod folder's hash leaves out the scenes that a chain finds in subfolders. */
void Replay_ChainStarts(const SceneChain *chain) {
    uint32_t hash = TEXT_HASH_START;
    char line[LINE_SIZE];
    if (s_replay.mode == LIVE)
        return;
    for (int32_t i = 0; i < chain->scene_count; i++) {
        const char *why;
        size_t size;
        char *text = WholeFile_Read(chain->scenes[i].path, TIMELINE_MAX_BYTES, &size, &why);
        hash = TextHash_Add(hash, text ? text : "");
        free(text);
    }
    warn_of_other("chain", s_replay.chain, hash);
    s_replay.chain = 0;
    snprintf(line, sizeof line, "cine setup chain=%08lx", (unsigned long)hash);
    Players_Host()->record(line);
}

/* ---- The saved state ---- */

/* The console splits a line at its spaces, so these stand for the state's spaces and line ends. */
static const char IN_STATE[] = " \n", IN_LINE[] = ",|";

static void translate(char *text, const char *from, const char *to) {
    for (char *c = strpbrk(text, from); c; c = strpbrk(c + 1, from))
        *c = to[strchr(from, *c) - from];
}

void Replay_RecordState(const char *text) {
    const size_t length = strlen(text);
    if (length > (size_t)MOST_STATE_PARTS * STATE_PART) {
        Director_Log("cine: the saved state is too large for a recording, so this one may not replay");
        return;
    }
    for (size_t at = 0; at < length; at += STATE_PART) {
        char part[STATE_PART + 1], line[LINE_SIZE];
        snprintf(part, sizeof part, "%s", text + at);
        translate(part, IN_STATE, IN_LINE);
        snprintf(line, sizeof line, "cine setup state=%s", part);
        Players_Host()->record(line);
    }
}

static bool add_to_state(const char *part) {
    const size_t used = s_replay.state ? strlen(s_replay.state) : 0, size = strlen(part) + 1;
    char *state = used < (size_t)MOST_STATE_PARTS * STATE_PART ? realloc(s_replay.state, used + size) : NULL;
    if (!state)
        return false;
    s_replay.state = state;
    memcpy(state + used, part, size);
    translate(state + used, IN_LINE, IN_STATE);
    return true;
}

char *Replay_TakeState(void) {
    char *state = s_replay.state;
    s_replay.state = NULL;
    return state;
}

/* ---- Reading the lines ---- */

static bool scan_key(const char **text, const char *key) {
    return Scan_Word(text, key) && Scan_Symbol(text, '=');
}

static bool scan_hash(const char **text, uint32_t *hash) {
    enum {
        DIGITS = 8
    };
    if (strspn(*text, "0123456789abcdef") != DIGITS)
        return false;
    *hash = (uint32_t)strtoul(*text, NULL, 16);
    *text += DIGITS;
    return true;
}

/* "timelines=HASH cam_free=0|1", which release 0.1 wrote as "triggers=HASH players=N cam_free=0|1". */
static bool read_setup(const char *rest) {
    const bool is_from_0_1 = scan_key(&rest, "triggers");
    Setup setup;
    int32_t players;
    if (!(is_from_0_1 || scan_key(&rest, "timelines")) || !scan_hash(&rest, &setup.timelines) ||
        (is_from_0_1 && !(scan_key(&rest, "players") && Scan_Decimal(&rest, 0, &players))) ||
        !scan_key(&rest, "cam_free") || !Scan_Switch(rest, &setup.free_camera))
        return false;
    warn_of_other("mod folder", setup.timelines, hash_of_timelines());
    s_replay.is_from_0_1 = is_from_0_1;
    s_replay.arriving = setup;
    if (!is_from_0_1)
        act_on(setup);
    return true;
}

static bool read_line(const char *rest) {
    if (scan_key(&rest, "state"))
        return add_to_state(rest);
    if (scan_key(&rest, "chain"))
        return scan_hash(&rest, &s_replay.chain);
    return read_setup(rest);
}

bool Replay_Setup(const char *rest) {
    notice_mode();
    if (s_replay.mode == REPLAYING && read_line(rest))
        return true;
    Director_Print("cine setup is a recording's own line: timelines=HASH cam_free=0|1");
    return false;
}
