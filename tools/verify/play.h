/* A play: console lines that enter one cube and act in it. They stand on so few ticks that the engine's own
 * options take them all, so a stock engine plays them on any system. */
#ifndef CINE_VERIFY_PLAY_H
#define CINE_VERIFY_PLAY_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PLAY_MAX_BEATS = 16, /* ticks with lines: the engine takes no more --exec-at */
    PLAY_MAX_LINES = 384,
    PLAY_LINE_SIZE = 160
};

typedef struct {
    int32_t tick;
    int32_t menu_tick; /* at which this line's key opens a menu, or 0 */
    bool is_modal;     /* the line itself presents frames before its tick goes on */
    char text[PLAY_LINE_SIZE];
} PlayLine;

typedef struct {
    int32_t cube, ticks, step, w, h;
    int32_t detail;                 /* the engine's DetailLevel */
    int32_t patience;               /* polls in one tick after which no key is left to close a box */
    bool is_plain;                  /* it turns our shortcuts off, and so may well be slow */
    PlayLine lines[PLAY_MAX_LINES]; /* in order of tick */
    int32_t line_count;
} Play;

/* Adds a line after all others of its tick. */
PlayLine *Play_Add(Play *play, int32_t tick, const char *format, ...) __attribute__((format(printf, 3, 4)));
void Play_Remove(Play *play, int32_t first_line, int32_t count);
/* Makes it no longer than `ticks`. */
void Play_Cut(Play *play, int32_t ticks);
/* The last tick with lines that is not after this one. */
int32_t Play_BeatAt(const Play *play, int32_t tick);
/* As a route for `lba2cine capture`, for free(). */
char *Play_Route(const Play *play);

#endif
