#include "CINE/ENGINE/cutscene/saves.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/cutscene/actors.h"
#include "CINE/ENGINE/cutscene/belongings.h"
#include "CINE/ENGINE/cutscene/checkpoint.h"

extern "C" {
#include "CINE/mods/mods.h"
}

static struct {
    Borrowed *game;
    bool needs_checkpoint;
    char loaded[ADELINE_MAX_PATH]; /* the folder of the last save that was loaded, with its slash */
} s_cine_saves;

void CineSaves_NoteLoadedFile(void) {
    char *end = s_cine_saves.loaded + SDL_utf8strlcpy(s_cine_saves.loaded, GamePathname, ADELINE_MAX_PATH);
    while (end > s_cine_saves.loaded && end[-1] != '/' && end[-1] != '\\')
        *--end = '\0';
}

const char *CineSaves_StateFolder(int32_t index) {
    static char folder[ADELINE_MAX_PATH + 32];
    if (index == 0)
        GetSavePath(folder, ADELINE_MAX_PATH, STATE_FOLDER_NAME);
    else
        SDL_snprintf(folder, sizeof folder, "%s%s" STATE_FOLDER_NAME, s_cine_saves.loaded,
                     index == 1 ? "" : "../");
    return index <= 2 ? folder : NULL;
}

const char *CineSaves_MakeStateFolder(void) {
    const char *folder = CineSaves_StateFolder(0);
    SDL_CreateDirectory(folder);
    return folder;
}

void Cine_BeforeSave(void) {
    const bool is_checkpoint = PtrSave == BufferValidePos;
    if (!Saves_HasWork())
        return;
    s_cine_saves.needs_checkpoint = !is_checkpoint && (Playback_Status().busy || CineCheckpoint_IsDue());
    Borrowed &game = *(s_cine_saves.game = new Borrowed("save"));
    CineCast_Keep(game);
    CineBelongings_Keep(game);

    /* A checkpoint is there to hold a safe place for the hero, wherever the cutscene would leave him. */
    const T_OBJET hero = ListObjet[NUM_PERSO];
    Saves_Prepare();
    if (is_checkpoint)
        ListObjet[NUM_PERSO] = hero;
}

void Cine_AfterSave(void) {
    const bool needs_checkpoint = s_cine_saves.needs_checkpoint;
    delete s_cine_saves.game;
    s_cine_saves.game = NULL;
    s_cine_saves.needs_checkpoint = false;
    /* The cutscene may end with the hero in the sea. The game adds its checkpoint to the file if he is off
     * safe ground. */
    if (needs_checkpoint) {
        CineCheckpoint_Make();
        ValidePos = FALSE;
    }
}
