#include "CINE/ENGINE/ui/kept_game.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/cutscene/host.h"

struct CineKeptCheckpoint {
    S32 cube, is_on_safe_ground, was_on_safe_ground;
    T_OBJET hero;
    U32 size;
    U8 bytes[SIZE_BUFFER_VALIDE_POS];
};

struct CineKeptGame {
    CineKeptCheckpoint checkpoint; /* the game's own */
    U8 world[SIZE_BUFFER_VALIDE_POS];
    S32 cube;
    S32 were_autosaves_off;
};

static CineKeptGame *s_cine_kept;

static void CineKeptGame_NoteCheckpoint(CineKeptCheckpoint &kept) {
    kept.cube = ValideCube;
    kept.is_on_safe_ground = ValidePos;
    kept.was_on_safe_ground = LastValidePos;
    kept.hero = ValideHero;
    kept.size = SizeOfBufferValidePos;
    memcpy(kept.bytes, BufferValidePos, sizeof kept.bytes);
}

static void CineKeptGame_PutCheckpointBack(const CineKeptCheckpoint &kept) {
    ValideCube = kept.cube;
    ValidePos = kept.is_on_safe_ground;
    LastValidePos = kept.was_on_safe_ground;
    ValideHero = kept.hero;
    SizeOfBufferValidePos = kept.size;
    memcpy(BufferValidePos, kept.bytes, sizeof kept.bytes);
}

bool CineKeptGame_Keep(void) {
    s_cine_kept = static_cast<CineKeptGame *>(calloc(1, sizeof *s_cine_kept));
    if (!s_cine_kept)
        return false;
    CineKeptGame_NoteCheckpoint(s_cine_kept->checkpoint);
    s_cine_kept->cube = NumCube;
    s_cine_kept->were_autosaves_off = Save_AutoDisabled();
    Save_SetAutoDisabled(TRUE);
    Borrowed game;
    game.keep(PtrSave).keep(ValideCube).keep(SizeOfBufferValidePos);
    game.set(BufferValidePos, s_cine_kept->world).set(ValideHero, ListObjet[NUM_PERSO]);
    SaveValidePos();
    return true;
}

/* The cube is entered anew even if it is the present one, since scripts may have changed its bricks and
 * zones. */
void CineKeptGame_Restore(void) {
    CineCutscene_Leave(LEAVE_FOR_LOAD);
    SaveTimer();
    HQ_StopSample();
    NewCube = s_cine_kept->cube;
    FlagChgCube = 0;
    FlagLoadGame = FALSE;
    ChangeCube();
    U8 *const games_buffer = BufferValidePos;
    BufferValidePos = s_cine_kept->world;
    RestartValidePos();
    BufferValidePos = games_buffer;
    RestoreTimer();
    CineKeptGame_PutCheckpointBack(s_cine_kept->checkpoint);
    Director_Handoff(HANDOFF_LOAD, 0);
    FirstLoop = RestartMusic = RestartRainSample = FlagPal = TRUE;
    FlagFade = FALSE;
}

void CineKeptGame_LetGo(void) {
    Save_SetAutoDisabled(s_cine_kept->were_autosaves_off);
    free(s_cine_kept);
    s_cine_kept = NULL;
}
