/* Which button of an extra player's pad does what. A button is known by the bit of its usual job. */
#ifndef CINE_PAD_LAYOUT_H
#define CINE_PAD_LAYOUT_H
#include "CINE/players/gamepads.h"

enum {
    PAD_LAYOUT_TEXT_SIZE = 64
};

void PadLayout_Reset(void);
uint32_t PadLayout_ButtonFor(int32_t player, uint32_t job);
/* Whatever that button did goes to the job's old one. Returns false for a button or a job that is fixed. */
bool PadLayout_Bind(int32_t player, uint32_t job, uint32_t button);
/* Turns buttons into their jobs. */
uint32_t PadLayout_Apply(int32_t player, uint32_t buttons);

/* As stored: "usual", or the eight buttons' names in the order of their jobs. Parsing returns false, changing
 * nothing, for anything else. */
bool PadLayout_Parse(int32_t player, const char *text);
void PadLayout_Format(int32_t player, char text[PAD_LAYOUT_TEXT_SIZE]);

#endif
