/* A line that is recorded during one frame reaches a replay before the next. So a recording, too, acts on
   what it states one frame later, and starts with everything off. */
#include "CINE/cutscene_replay.h"

#include "CINE/director.h"
#include "CINE/free_camera.h"
#include "CINE/players.h"
#include "CINE/scan.h"
#include "CINE/trigger.h"
#include "CINE/vars.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    LIVE,
    RECORDING,
    REPLAYING
} Mode;

typedef struct {
    uint32_t timelines; /* their hash, or 0 if none has a trigger */
    int32_t free_camera;
} Setup;

static struct {
    Mode mode;
    Setup stated;
    int32_t free_camera; /* as overridden */
} s_replay;

void Replay_Reset(void) {
    memset(&s_replay, 0, sizeof s_replay);
}

static Mode present_mode(void) {
    const PlayerHost *host = Players_Host();
    if (host && host->is_replaying())
        return REPLAYING;
    return host && host->is_recording() ? RECORDING : LIVE;
}

int Replay_IsRolling(void) {
    return present_mode() != LIVE;
}

/* Returns 1 if a recording or a replay has started or ended. */
static int notice_mode(void) {
    if (s_replay.mode == present_mode())
        return 0;
    Replay_Reset();
    s_replay.mode = present_mode();
    FreeCamera_Override(s_replay.mode == LIVE ? FREE_CAMERA_AS_SET : 0);
    return 1;
}

static uint32_t hash_of_timelines(void) {
    const TriggerList *list = Trigger_Scenes();
    for (int32_t i = 0; i < list->count; i++)
        if (TriggerList_StartsItself(&list->scenes[i]))
            return list->hash;
    return 0;
}

static void state_changes(int is_first) {
    const Setup setup = {hash_of_timelines(), Vars_Get()->free_camera};
    char line[96];
    if (setup.timelines == s_replay.stated.timelines && setup.free_camera == s_replay.stated.free_camera &&
        !(is_first && Players_Count() > 1))
        return;
    snprintf(line, sizeof line, "cine setup triggers=%08lx players=%d cam_free=%d",
             (unsigned long)setup.timelines, (int)Players_Count(), (int)setup.free_camera);
    Players_Host()->record(line);
    s_replay.stated = setup;
}

void Replay_Frame(void) {
    const int is_first = notice_mode();
    Trigger_Allow(s_replay.mode == LIVE || s_replay.stated.timelines);
    if (s_replay.free_camera != s_replay.stated.free_camera)
        FreeCamera_Override(s_replay.free_camera = s_replay.stated.free_camera);
    if (s_replay.mode == RECORDING)
        state_changes(is_first);
}

static int scan_key(const char **text, const char *key) {
    return Scan_Word(text, key) && Scan_Symbol(text, '=');
}

static int scan_hash(const char **text, uint32_t *hash) {
    enum {
        DIGITS = 8
    };
    if (strspn(*text, "0123456789abcdef") != DIGITS)
        return 0;
    *hash = (uint32_t)strtoul(*text, NULL, 16);
    *text += DIGITS;
    return 1;
}

int Replay_Setup(const char *rest) {
    Setup setup;
    int32_t players; /* they come in by `player` lines of their own */
    if (present_mode() != REPLAYING || !scan_key(&rest, "triggers") || !scan_hash(&rest, &setup.timelines) ||
        !scan_key(&rest, "players") || !Scan_Decimal(&rest, 0, &players) || !scan_key(&rest, "cam_free") ||
        !Scan_Switch(rest, &setup.free_camera)) {
        Director_Print("cine setup is a recording's own line: triggers=HASH players=N cam_free=0|1");
        return 0;
    }
    notice_mode();
    s_replay.stated = setup;
    if (setup.timelines && setup.timelines != hash_of_timelines())
        Director_Log("cine: this was recorded with other timelines (hash %08lx; the mod folder's is %08lx)",
                     (unsigned long)setup.timelines, (unsigned long)hash_of_timelines());
    return 1;
}
