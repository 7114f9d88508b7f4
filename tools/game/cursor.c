#include "game/cursor.h"

#include "CINE/media_bytes.h"

Cursor Cursor_At(const uint8_t *bytes, size_t size, size_t at) {
    return (Cursor){bytes, size, at, !bytes || at > size};
}

const uint8_t *Cursor_Take(Cursor *cursor, size_t count) {
    cursor->has_run_out = cursor->has_run_out || count > cursor->size - cursor->at;
    if (cursor->has_run_out)
        return NULL;
    cursor->at += count;
    return cursor->bytes + cursor->at - count;
}

uint8_t Cursor_U8(Cursor *cursor) {
    const uint8_t *field = Cursor_Take(cursor, 1);
    return field ? *field : 0;
}

uint16_t Cursor_U16(Cursor *cursor) {
    const uint8_t *field = Cursor_Take(cursor, 2);
    return (uint16_t)(field ? little16(field) : 0);
}

int16_t Cursor_S16(Cursor *cursor) {
    return (int16_t)Cursor_U16(cursor);
}

uint32_t Cursor_U32(Cursor *cursor) {
    const uint8_t *field = Cursor_Take(cursor, 4);
    return field ? little32(field) : 0;
}
