#include "CINE/ENGINE/draw/labels.h"

enum {
    /* How a label moves. One that follows names its actor in Info, and any other in the high byte of Move. */
    CINE_LABEL_STAYS = 0,
    CINE_LABEL_FOLLOWS = 1,
    /* not in blend { */
    CINE_LABEL_COUNTS_DOWN = 2,
    /* } not in blend */
    /* none of the kinds of label, so that it is updated and not drawn */
    CINE_LABEL_UNSEEN = 0xFF
};

static S16 s_cine_label_kinds[MAX_INCRUST_DISP];

static S32 CineLabels_Motion(const T_INCRUST_DISP &label) {
    return label.Move & 0xFF;
}

static bool CineLabels_IsOver(const T_INCRUST_DISP &label) {
    return !FlagAnimWhoSpeak && TimerRefHR > label.TimerEnd;
}

/* not in blend { */
static bool s_cine_labels_are_split;

void CineLabels_NoteSplit(bool is_split) {
    s_cine_labels_are_split = is_split;
}
/* } not in blend */

static bool CineLabels_BelongsToViews(const T_INCRUST_DISP &label) {
    /* not in blend { */
    /* The amount of a bonus stays where the game's camera saw the hero take it, which a split has given to
     * another view. */
    if (s_cine_labels_are_split && label.Type == INCRUST_NUM)
        return label.Num != -1;
    /* } not in blend */
    return label.Num != -1 && CineLabels_Motion(label) != CINE_LABEL_STAYS;
}

static S32 CineLabels_Actor(const T_INCRUST_DISP &label) {
    return (CineLabels_Motion(label) == CINE_LABEL_FOLLOWS ? label.Info : label.Move >> 8) & 0xFF;
}

/* The engine would put the label of an actor behind the camera in the corner of the screen. */
static bool CineLabels_SeesActor(const T_INCRUST_DISP &label) {
    const T_OBJET &actor = ListObjet[CineLabels_Actor(label)];
    return PtrProjectPoint(actor.Obj.X, actor.Obj.Y + actor.YMax, actor.Obj.Z) != 0;
}

/* not in blend { */
static void CineLabels_PutOverHero(T_INCRUST_DISP &label) {
    if (CineLabels_IsOver(label))
        label.Num = -1;
    label.Move = NUM_PERSO << 8 | CINE_LABEL_COUNTS_DOWN;
    label.TimerEnd = TimerRefHR + 1;
}
/* } not in blend */

void CineLabels_ChooseForView(Borrowed &borrowed, bool labelled) {
    borrowed.keepBytes(ListIncrustDisp, MAX_INCRUST_DISP * sizeof *ListIncrustDisp);
    borrowed.keep(SpriteBulle).keep(LastNumBulle);
    for (S32 i = 0; i < MAX_INCRUST_DISP; i++) {
        T_INCRUST_DISP &label = ListIncrustDisp[i];
        if (!labelled || !CineLabels_BelongsToViews(label)) {
            label.Num = -1;
            continue;
        }
        /* not in blend { */
        if (CineLabels_Motion(label) == CINE_LABEL_STAYS)
            CineLabels_PutOverHero(label);
        /* } not in blend */
        if (!CineLabels_SeesActor(label))
            label.Num = -1;
    }
}

static bool CineLabels_IsLine(const T_INCRUST_DISP &label) {
    return label.Num != -1 && (label.Type & 0xFF) == INCRUST_TEXT && !CineLabels_IsOver(label);
}

void CineLabels_LookUpLines(void) {
    char text[MULTI_TEXT_MAX];
    for (S32 i = 0; FlagDisplayText && i < MAX_INCRUST_DISP; i++)
        if (CineLabels_IsLine(ListIncrustDisp[i]))
            GetMultiText(ListIncrustDisp[i].Num, text);
}

/* With texts off a line is a bubble, which changes sides with each change of speaker. */
static void CineLabels_TurnBubbles(void) {
    for (S32 i = 0; !FlagDisplayText && i < MAX_INCRUST_DISP; i++) {
        const T_INCRUST_DISP &label = ListIncrustDisp[i];
        if (CineLabels_IsLine(label) && LastNumBulle != CineLabels_Actor(label)) {
            LastNumBulle = CineLabels_Actor(label);
            SpriteBulle = SpriteBulle == SPRITE_BULLE_LEFT ? SPRITE_BULLE_RIGHT : SPRITE_BULLE_LEFT;
        }
    }
}

void CineLabels_Hide(void) {
    CineLabels_TurnBubbles();
    for (S32 i = 0; i < MAX_INCRUST_DISP; i++) {
        s_cine_label_kinds[i] = ListIncrustDisp[i].Type;
        if (CineLabels_BelongsToViews(ListIncrustDisp[i]))
            ListIncrustDisp[i].Type = CINE_LABEL_UNSEEN;
        /* not in blend { */
        if (Toolbox_WantsBareWorld())
            ListIncrustDisp[i].Type = CINE_LABEL_UNSEEN;
        /* } not in blend */
    }
}

void CineLabels_Unhide(void) {
    for (S32 i = 0; i < MAX_INCRUST_DISP; i++)
        ListIncrustDisp[i].Type = s_cine_label_kinds[i];
}
