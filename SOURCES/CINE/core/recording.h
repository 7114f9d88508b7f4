/* Whether the host is making a recording or replaying one. It is tracked here alone, so that every part of
 * the director changes over at the same moment. */
#ifndef CINE_RECORDING_H
#define CINE_RECORDING_H
#include <stdbool.h>

enum {
    RECORDING_LINE_SIZE = 96
}; /* the engine cuts a longer line short */

typedef enum {
    MODE_LIVE,
    MODE_RECORDING,
    MODE_REPLAYING
} RecordingMode;

void Recording_Reset(void);
/* Asks the host. Returns true if the mode is another than it was. */
bool Recording_Notice(void);
/* As last noticed. */
RecordingMode Recording_Mode(void);
/* A console line for the replay to run. It does so at the last reading of the keys before this point, so
 * the line is in force on both sides from the frame that writes it. Does nothing unless recording. */
void Recording_Write(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
