/* A clover puts the game back to its checkpoint, which the hero's own turn makes as he leaves safe ground. A
 * scene moves him without that turn. So we make the checkpoint, or he could drown with an old one, or
 * none. */

static struct CineCheckpoint {
    bool has_footing; /* the game's copy of the hero on safe ground is from this cube */
    bool is_due;
} s_cine_checkpoint;

static void CineCheckpoint_Forget(void) {
    s_cine_checkpoint.has_footing = s_cine_checkpoint.is_due = false;
}

/* Before a scene first moves the hero. If he has not had a turn in this cube, he is where he came in. */
static void CineCheckpoint_NoteFooting(void) {
    if (!s_cine_checkpoint.has_footing && !ValidePos)
        ValideHero = ListObjet[NUM_PERSO];
    s_cine_checkpoint.has_footing = true;
}

static void CineCheckpoint_Make(void) {
    Borrowed game;
    game.keep(PtrSave);
    CineCheckpoint_NoteFooting();
    SaveValidePos();
}

/* Before each turn that the game gives the hero. */
static void CineCheckpoint_BeforeTurn(void) {
    if (s_cine_checkpoint.is_due)
        CineCheckpoint_Make();
    s_cine_checkpoint.is_due = false;
    s_cine_checkpoint.has_footing = s_cine_checkpoint.has_footing || ValidePos;
}
