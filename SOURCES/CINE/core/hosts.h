/* The tables through which the director reaches its host, such as the engine's bridge. */
#ifndef CINE_HOSTS_H
#define CINE_HOSTS_H
#include "CINE/core/host_author.h"
#include "CINE/core/host_coop.h"
#include "CINE/core/host_cutscene.h"
#include "CINE/core/host_game.h"
#include "CINE/core/host_players.h"

typedef struct { /* each table must outlive its use */
    const CineHost *game;
    /* not in blend { */
    const PlayerHost *players;     /* without it nobody can join, and no view can follow an actor */
    const CutsceneHost *cutscenes; /* without it no timeline plays */
    const AuthorHost *author;      /* without it there is no `cine edit`, `cine fly` or the like */
    /* } not in blend */
} CineHosts;

void Hosts_Set(CineHosts hosts);
const CineHost *Hosts_Game(void);
/* not in blend { */
CineLanguage Hosts_Language(void); /* English, if the host does not say */
/* NULL for a table that the host did not give. */
const PlayerHost *Hosts_Players(void);
const CutsceneHost *Hosts_Cutscene(void);
const AuthorHost *Hosts_Author(void);
/* } not in blend */

#endif
