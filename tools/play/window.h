/* The window, and the loop that runs the session in it. */
#ifndef PLAY_WINDOW_H
#define PLAY_WINDOW_H
#include <stdbool.h>
#include <stdint.h>

/* Returns false where there is no display; SDL_GetError then says why. */
bool Window_Open(int32_t w, int32_t h);
/* Until the user quits, or for so many frames if that is not 0. */
void Window_Run(int32_t frames);
/* Also after a failure, or with none opened. */
void Window_Close(void);

#endif
