/* What the director says to the player. */
#ifndef CINE_MESSAGES_H
#define CINE_MESSAGES_H

/* Answers a console line. */
void Message_Print(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Reaches the console and the log. */
void Message_Log(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
