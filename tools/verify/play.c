#include "verify/play.h"

#include "common/blob.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PlayLine *Play_Add(Play *play, int32_t tick, const char *format, ...) {
    assert(play->line_count < PLAY_MAX_LINES);
    PlayLine *line = &play->lines[play->line_count++];
    for (; line > play->lines && line[-1].tick > tick; line--)
        line[0] = line[-1];
    *line = (PlayLine){.tick = tick};
    va_list args;
    va_start(args, format);
    vsnprintf(line->text, sizeof line->text, format, args);
    va_end(args);
    return line;
}

void Play_Remove(Play *play, int32_t first_line, int32_t count) {
    play->line_count -= count;
    memmove(&play->lines[first_line], &play->lines[first_line + count],
            (size_t)(play->line_count - first_line) * sizeof *play->lines);
}

void Play_Cut(Play *play, int32_t ticks) {
    if (ticks < play->ticks)
        play->ticks = ticks;
    while (play->line_count && play->lines[play->line_count - 1].tick >= play->ticks)
        play->line_count--;
}

int32_t Play_BeatAt(const Play *play, int32_t tick) {
    int32_t beat = 0;
    for (int32_t i = 0; i < play->line_count && play->lines[i].tick <= tick; i++)
        beat = play->lines[i].tick;
    return beat;
}

char *Play_Route(const Play *play) {
    Blob route = {0};
    Blob_AddFormat(&route,
                   "[route]\nticks = %d\nstep = %d\nsize = %dx%d\n[cfg]\nDetailLevel = %d\n[script]\n",
                   play->ticks, play->step, play->w, play->h, play->detail);
    for (int32_t i = 0; i < play->line_count; i++)
        Blob_AddFormat(&route, "%d = %s\n", play->lines[i].tick, play->lines[i].text);
    return (char *)route.data;
}
