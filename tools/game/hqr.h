/* The game's archives (.hqr and .ile files): a table of offsets, then entries that may be packed. */
#ifndef CINE_GAME_HQR_H
#define CINE_GAME_HQR_H
#include "CINE/faults.h"
#include "common/blob.h"

enum {
    HQR_MAX_BYTES = 256 << 20,
    HQR_MAX_ENTRIES = 1 << 16,
    HQR_MAX_ENTRY_BYTES = 16 << 20 /* once unpacked */
};

typedef struct {
    char *path;
    Blob file;
    int32_t count; /* of its entries, the unused ones included */
} Hqr;

/* The path of one of the game's files, for free(), or NULL. It is sought in any letter case, in the folder
 * or, if that holds no game, in its Common. */
char *Hqr_Find(const char *game_dir, const char *name);
/* Both report what is wrong, and leave an archive without entries if they return false. Call Hqr_Close either
 * way. Hqr_Take takes `file` over. */
bool Hqr_Open(Hqr *archive, const char *game_dir, const char *name, Faults *faults);
bool Hqr_Take(Hqr *archive, const char *path, Blob file, Faults *faults);
void Hqr_Close(Hqr *archive);

/* Whether the entry is used and not empty, as the engine asks it. */
bool Hqr_Has(const Hqr *archive, int32_t entry);
/* The entry's plain bytes. They are absent, after an error, if it is missing or damaged. */
Blob Hqr_Unpack(const Hqr *archive, int32_t entry, Faults *faults);
/* An error in the archive's name, whichever file `faults` is about. Returns false. */
bool Hqr_Damaged(const Hqr *archive, int32_t entry, const char *how, Faults *faults);

#endif
