/* The pages that come by themselves: a missing pad, the camera at the first start, the last party, and the
 * way to play at the first join by pad. */
#ifndef CINE_UI_QUESTIONS_H
#define CINE_UI_QUESTIONS_H

/* Once a frame, while a page may hold the game and someone is there to answer. */
void Questions_Ask(void);

#endif
