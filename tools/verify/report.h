/* The text that an owner of the game can send us. It is made of our own words, numbers and routes alone. */
#ifndef CINE_VERIFY_REPORT_H
#define CINE_VERIFY_REPORT_H
#include "game/cube.h"
#include "verify/engines.h"
#include "verify/trial.h"

typedef struct {
    EngineNames names;
    Method method;
    uint64_t archive_hash;
    PlayChoice choice;
    int32_t rounds;
    int32_t plays_planned, plays_done;
    bool was_played[GAME_MAX_CUBES];
    bool has_finding[FOUND_KINDS][GAME_MAX_CUBES];
    int32_t faults; /* of the patched engine */
    Tallies tallies;
    Blob findings; /* as text */
} VerifyReport;

void VerifyReport_Add(VerifyReport *report, int32_t cube, int32_t round, const Trial *trial);
/* These two are for Blob_Free. The summary is also the head of the whole text. */
Blob VerifyReport_Summary(const VerifyReport *report);
Blob VerifyReport_Text(const VerifyReport *report);
void VerifyReport_Free(VerifyReport *report);

#endif
