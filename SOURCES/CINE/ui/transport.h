/* The keys that move a cutscene in time, on the stage and in the game. */
#ifndef CINE_UI_TRANSPORT_H
#define CINE_UI_TRANSPORT_H
#include "CINE/ui/card.h"
#include "CINE/ui/input.h"

typedef struct {
    UiKey key;
    bool repeats;
    void (*run)(void);
} TransportKey;

/* Every one in turn, from 0; NULL past the last. They do nothing while no cutscene plays. */
const TransportKey *Transport_Key(int index);
void Transport_AddToCard(Card *card);
/* Pauses, and goes to that time. */
void Transport_Scrub(int32_t time);

#endif
