#include "CINE/cutscene/replay.h"

#include "CINE/core/core.h"
#include "CINE/mods/mods.h"
#include "CINE/whole_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STATE_PART = RECORDING_LINE_SIZE - 20,
    MOST_STATE_PARTS = 500 /* the engine replays at most 512 lines at one point */
};

static struct {
    uint32_t chain; /* the hash of the one that is about to start, or 0 */
    CineLanguage language;
    char *state;
} s_replay;

void Replay_Reset(void) {
    free(s_replay.state);
    memset(&s_replay, 0, sizeof s_replay);
}

/* ---- Chains ---- */

void Replay_WarnOfOther(const char *whose, uint32_t recorded, uint32_t found) {
    if (recorded && recorded != found)
        Message_Log("cine: this was recorded with other timelines (hash %08lx; the %s's is %08lx)",
                    (unsigned long)recorded, whose, (unsigned long)found);
}

/* The mod folder's hash leaves out the cutscenes that a chain finds in subfolders. */
void Replay_ChainStarts(const SceneChain *chain) {
    uint32_t hash = TEXT_HASH_START;
    if (Recording_Mode() == MODE_LIVE)
        return;
    for (int32_t i = 0; i < chain->scene_count; i++) {
        const char *why;
        size_t size;
        char *text = WholeFile_Read(chain->scenes[i].path, TIMELINE_MAX_BYTES, &size, &why);
        hash = TextHash_Add(hash, text ? text : "");
        free(text);
    }
    Replay_WarnOfOther("chain", s_replay.chain, hash);
    s_replay.chain = 0;
    Recording_Write("cine setup chain=%08lx", (unsigned long)hash);
}

void Replay_ExpectChain(uint32_t hash) {
    s_replay.chain = hash;
}

void Replay_ExpectLanguage(CineLanguage language) {
    s_replay.language = language;
}

CineLanguage Replay_Language(void) {
    if (Recording_Mode() == MODE_REPLAYING)
        return s_replay.language;
    if (Hosts_Language() != s_replay.language)
        Recording_Write("cine setup language=%s", Language_Code(Hosts_Language()));
    s_replay.language = Hosts_Language();
    return s_replay.language;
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
        Message_Log("cine: the saved state is too large for a recording, so this one may not replay");
        return;
    }
    for (size_t at = 0; at < length; at += STATE_PART) {
        char part[STATE_PART + 1];
        snprintf(part, sizeof part, "%s", text + at);
        translate(part, IN_STATE, IN_LINE);
        Recording_Write("cine setup state=%s", part);
    }
}

bool Replay_AddToState(const char *part) {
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
