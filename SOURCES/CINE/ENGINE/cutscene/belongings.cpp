#include "CINE/ENGINE/cutscene/belongings.h"

#include "CINE/ENGINE/game.h"

static S32 &CineBelongings_Purse(void) {
    enum {
        FIRST_PLANET_OF_ZLITOS = 2
    };
    return Planet < FIRST_PLANET_OF_ZLITOS ? NbGoldPieces : NbZlitosPieces;
}

int32_t CineBelongings_Get(int32_t var) {
    if (var < TIMELINE_GAME_VARS)
        return ListVarGame[var];
    if (var < VAR_MONEY)
        return ListVarCube[var - TIMELINE_GAME_VARS];
    const int32_t values[] = {CineBelongings_Purse(), NbLittleKeys, ListObjet[NUM_PERSO].LifePoint,
                              MagicPoint};
    return values[var - VAR_MONEY];
}

void CineBelongings_Set(int32_t var, int32_t value) {
    if (var < TIMELINE_GAME_VARS)
        ListVarGame[var] = static_cast<S16>(value);
    else if (var < VAR_MONEY)
        ListVarCube[var - TIMELINE_GAME_VARS] = static_cast<U8>(value);
    else if (var == VAR_MONEY)
        CineBelongings_Purse() = value;
    else if (var == VAR_KEYS)
        NbLittleKeys = static_cast<U8>(value);
    else if (var == VAR_LIFE)
        ListObjet[NUM_PERSO].LifePoint = static_cast<S16>(value);
    else
        MagicPoint = static_cast<U8>(value);
}

int32_t CineBelongings_Room(int32_t var) {
    enum {
        MAGIC_A_LEVEL = 20
    };
    if (var == VAR_MAGIC)
        return MagicLevel * MAGIC_A_LEVEL;
    return var == FLAG_CLOVER ? static_cast<int32_t>(NbCloverBox) : static_cast<int32_t>(VAR_HIGHEST);
}

/* It stands in the corner below the bar, with the number that was given or taken beside it. */
void CineBelongings_ShowGift(int32_t var, int32_t before) {
    enum {
        SECONDS = 3,
        LEFT = 10,
        SIDE = 60,
        FULL_VOLUME = 127,
        CENTRE_PAN = 64
    };
    const S32 top = SDL_max(ClipWindowYMin, Overlay_BarHeight(static_cast<int32_t>(ModeDesiredY))) + LEFT;
    const int32_t count = (CineBelongings_Get(var) - before) / Item_InVar(var)->unit;
    const S32 sprites[] = {SPRITE_PIECE, SPRITE_CLE, SPRITE_COEUR, SPRITE_MAGIE};
    if (var >= VAR_MONEY || var == FLAG_CLOVER)
        InitIncrustDisp(INCRUST_SPRITE,
                        static_cast<S16>(var == FLAG_CLOVER ? SPRITE_CLOVER : sprites[var - VAR_MONEY]),
                        LEFT + SIDE / 2, top + SIDE / 2, 0, 0, SECONDS);
    else if (CineGame_HasEntry(OBJFIX_HQR_NAME, TabInv[var].TabObj3D[TabInv[var].IdObj3D]))
        InitIncrustDisp(INCRUST_INVENTORY, static_cast<S16>(var), LEFT, top, 0, 0, SECONDS);
    /* The game takes a number of -1 for no label. */
    if (count < -1 || count > 1)
        InitIncrustDisp(INCRUST_NUM, static_cast<S16>(count), 2 * LEFT + SIDE, top + SIDE / 2, LBAWHITE, 0,
                        SECONDS);
    if (CineGame_HasEntry(SAMPLES_HQR_NAME, SAMPLE_BONUS_TROUVE))
        HQ_MixSample(SAMPLE_BONUS_TROUVE, 0x1000, 0, 1, CENTRE_PAN, FULL_VOLUME);
}

void CineBelongings_Keep(Borrowed &game) {
    game.keepBytes(ListVarGame, sizeof *ListVarGame * MAX_VARS_GAME).keepBytes(ListVarCube, MAX_VARS_CUBE);
    game.keep(NbGoldPieces).keep(NbZlitosPieces).keep(NbLittleKeys).keep(MagicPoint);
}
