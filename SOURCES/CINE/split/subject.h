/* Whom a view follows. */
#ifndef CINE_SUBJECT_H
#define CINE_SUBJECT_H
#include "CINE/players/players.h"

enum {
    SUBJECT_LAST_ACTOR = 99
};

typedef enum {
    SUBJECT_UNSET, /* the view is free for a player */
    SUBJECT_OVERVIEW,
    SUBJECT_ACTOR,
    SUBJECT_PLAYER
} SubjectKind;

typedef struct {
    SubjectKind kind;
    int32_t number; /* an actor's slot, or an extra player's number */
} Subject;

/* Returns false if there is nobody to be seen. */
bool Subject_Find(Subject subject, Stance *stance);
bool Subject_IsSame(Subject a, Subject b);
/* Player 1 is the actor in slot 0. */
Subject Subject_OfPlayer(int32_t player);
/* 0 for anyone who is not a player. */
int32_t Subject_Player(Subject subject);
CinePoint Subject_Chest(CinePoint feet);
/* What an extra player asks of their camera. Anyone else asks nothing. */
PlayerLook Subject_Look(Subject subject);

#endif
