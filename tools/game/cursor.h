/* Reads little-endian fields in turn, and never past the end. */
#ifndef CINE_GAME_CURSOR_H
#define CINE_GAME_CURSOR_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size, at;
    bool has_run_out; /* once it has, every field is 0 */
} Cursor;

Cursor Cursor_At(const uint8_t *bytes, size_t size, size_t at);
/* Moves past `count` bytes and returns the first, or NULL if there are fewer. */
const uint8_t *Cursor_Take(Cursor *cursor, size_t count);
uint8_t Cursor_U8(Cursor *cursor);
uint16_t Cursor_U16(Cursor *cursor);
int16_t Cursor_S16(Cursor *cursor);
uint32_t Cursor_U32(Cursor *cursor);

#endif
