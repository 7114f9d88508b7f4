#include "CINE/core/recording.h"

#include "CINE/core/hosts.h"

#include <stdarg.h>
#include <stdio.h>

static RecordingMode s_mode;

void Recording_Reset(void) {
    s_mode = MODE_LIVE;
}

bool Recording_Notice(void) {
    const CineHost *host = Hosts_Game();
    const RecordingMode before = s_mode;
    if (!host->record)
        return false;
    s_mode = host->is_replaying() ? MODE_REPLAYING : (host->is_recording() ? MODE_RECORDING : MODE_LIVE);
    return s_mode != before;
}

RecordingMode Recording_Mode(void) {
    return s_mode;
}

void Recording_Write(const char *format, ...) {
    char line[RECORDING_LINE_SIZE];
    va_list args;
    if (s_mode != MODE_RECORDING)
        return;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    Hosts_Game()->record(line);
}
