#include "CINE/replay_setup.h"

#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/mods/mods.h"
#include "CINE/players/players.h"
#include "CINE/scan.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t timelines; /* their hash, or 0 if there are none */
    bool free_camera;
} Setup;

static struct {
    Setup stated;
    /* Release 0.1 acted on a line one frame after recording it, so its lines wait here. */
    Setup arriving, arrived;
    bool is_from_0_1;
} s_setup;

static void act_on(Setup setup) {
    const RecordingMode mode = Recording_Mode();
    if (setup.free_camera != s_setup.stated.free_camera)
        FreeCamera_Override(setup.free_camera);
    s_setup.stated = setup;
    Cutscene_Allow(mode == MODE_LIVE || setup.timelines,
                   mode != MODE_REPLAYING || (setup.timelines && !s_setup.is_from_0_1));
}

void ReplaySetup_ModeChanged(void) {
    memset(&s_setup, 0, sizeof s_setup);
    if (Recording_Mode() == MODE_LIVE)
        FreeCamera_Reset();
    else
        FreeCamera_Override(false);
    act_on(s_setup.stated);
}

static uint32_t hash_of_timelines(void) {
    return Mods_Get()->cutscene_count ? Mods_Get()->hash : 0;
}

void ReplaySetup_State(void) {
    if (Recording_Mode() != MODE_RECORDING)
        return;
    const Setup setup = {hash_of_timelines(), Camera_Settings()->free_camera};
    if (setup.timelines == s_setup.stated.timelines && setup.free_camera == s_setup.stated.free_camera)
        return;
    Recording_Write("cine setup timelines=%08lx cam_free=%d", (unsigned long)setup.timelines,
                    setup.free_camera ? 1 : 0);
    act_on(setup);
}

void ReplaySetup_Frame(void) {
    ReplaySetup_State();
    if (!s_setup.is_from_0_1)
        return;
    act_on(s_setup.arrived);
    s_setup.arrived = s_setup.arriving;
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
    int32_t players, free_camera;
    if (!(is_from_0_1 || scan_key(&rest, "timelines")) || !scan_hash(&rest, &setup.timelines) ||
        (is_from_0_1 && !(scan_key(&rest, "players") && Scan_Decimal(&rest, 0, &players))) ||
        !scan_key(&rest, "cam_free") || !Scan_Switch(rest, &free_camera))
        return false;
    setup.free_camera = free_camera != 0;
    Replay_WarnOfOther("mod folder", setup.timelines, hash_of_timelines());
    s_setup.is_from_0_1 = is_from_0_1;
    s_setup.arriving = setup;
    if (!is_from_0_1)
        act_on(setup);
    return true;
}

static bool read_language(const char *rest) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        if (Scan_Is(rest, Language_Code((CineLanguage)language))) {
            Replay_ExpectLanguage((CineLanguage)language);
            return true;
        }
    }
    return false;
}

static bool read_coop(const char *rest) {
    int32_t is_on;
    if (!Scan_Switch(rest, &is_on))
        return false;
    Coop_Replay(is_on != 0);
    return true;
}

static bool read_line(const char *rest) {
    uint32_t chain;
    if (scan_key(&rest, "language"))
        return read_language(rest);
    if (scan_key(&rest, "coop"))
        return read_coop(rest);
    if (scan_key(&rest, "state"))
        return Replay_AddToState(rest);
    if (!scan_key(&rest, "chain"))
        return read_setup(rest);
    if (!scan_hash(&rest, &chain))
        return false;
    Replay_ExpectChain(chain);
    return true;
}

bool ReplaySetup_Read(const char *rest) {
    if (Recording_Mode() == MODE_REPLAYING && read_line(rest))
        return true;
    Message_Print("cine setup is a recording's own line: timelines=HASH cam_free=0|1");
    return false;
}
