#include "CINE/ui/notice.h"

#include "CINE/core/core.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    SHOWN_MS = 4000
};

static struct {
    char text[FAULT_TEXT_SIZE];
    int32_t left_ms;
} s_notice;

void Notice_Say(const char *format, ...) {
    va_list args;
    va_start(args, format);
    vsnprintf(s_notice.text, sizeof s_notice.text, format, args);
    va_end(args);
    s_notice.left_ms = SHOWN_MS;
    Message_Log("%s", s_notice.text);
}

void Notice_Pass(int32_t elapsed_ms) {
    s_notice.left_ms = elapsed_ms < s_notice.left_ms ? s_notice.left_ms - elapsed_ms : 0;
}

void Notice_Clear(void) {
    s_notice.left_ms = 0;
}

const char *Notice_Text(void) {
    return s_notice.left_ms ? s_notice.text : "";
}
