/* What the tools last said, which is on screen for a moment, since the console is shut while they are
 * used. */
#ifndef CINE_UI_NOTICE_H
#define CINE_UI_NOTICE_H
#include <stdint.h>

/* It reaches the console and the log too. */
void Notice_Say(const char *format, ...) __attribute__((format(printf, 1, 2)));
void Notice_Pass(int32_t elapsed_ms);
void Notice_Clear(void);
/* "" once it has been shown for long enough. */
const char *Notice_Text(void);

#endif
