/* Split screen. It watches the party and is told of the shot; neither the players nor playback call it. */
#ifndef CINE_SPLIT_H
#define CINE_SPLIT_H
#include "CINE/split/rearranging.h"
#include "CINE/split/seats.h"
#include "CINE/split/views.h"

/* The console's `split`, with the rest of the line. Returns false after saying what was wrong. */
bool Split_Command(const char *rest);

/* As `split` does with a layout. Returns false, and says nothing, if it leaves a view no room. */
bool Split_Choose(Layout layout);

extern const SettingTable SPLIT_SETTINGS;

#endif
