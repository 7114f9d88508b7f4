#include "CINE/core/hosts.h"

static CineHosts s_hosts;

void Hosts_Set(CineHosts hosts) {
    s_hosts = hosts;
}

const CineHost *Hosts_Game(void) {
    return s_hosts.game;
}

/* not in blend { */
const PlayerHost *Hosts_Players(void) {
    return s_hosts.players;
}

const CutsceneHost *Hosts_Cutscene(void) {
    return s_hosts.cutscenes;
}

const AuthorHost *Hosts_Author(void) {
    return s_hosts.author;
}

CineLanguage Hosts_Language(void) {
    return Hosts_Game()->language ? Hosts_Game()->language() : LANGUAGE_ENGLISH;
}
/* } not in blend */
