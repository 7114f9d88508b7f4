#include "CINE/ENGINE/cutscene/checkpoint.h"

static struct CineCheckpoint {
    bool has_footing; /* the game's copy of the hero on safe ground is from this cube */
    bool is_due;
} s_cine_checkpoint;

void CineCheckpoint_Forget(void) {
    s_cine_checkpoint.has_footing = s_cine_checkpoint.is_due = false;
}

void CineCheckpoint_NoteFooting(void) {
    if (!s_cine_checkpoint.has_footing && !ValidePos)
        ValideHero = ListObjet[NUM_PERSO];
    s_cine_checkpoint.has_footing = true;
}

void CineCheckpoint_Make(void) {
    Borrowed game;
    game.keep(PtrSave);
    CineCheckpoint_NoteFooting();
    SaveValidePos();
}

void CineCheckpoint_Ask(void) {
    s_cine_checkpoint.is_due = true;
}

bool CineCheckpoint_IsDue(void) {
    return s_cine_checkpoint.is_due;
}

void CineCheckpoint_Keep(Borrowed &game) {
    game.keep(s_cine_checkpoint).keep(ValideHero);
}

void CineCheckpoint_BeforeTurn(void) {
    if (s_cine_checkpoint.is_due)
        CineCheckpoint_Make();
    s_cine_checkpoint.is_due = false;
    s_cine_checkpoint.has_footing = s_cine_checkpoint.has_footing || ValidePos;
}
