/* What a timeline refers to by name: its elements and its files. */
#include "CINE/timeline_reader.h"

#include <stdlib.h>
#include <string.h>

int32_t Reader_Append(TimelineReader *reader, ReaderBuffer *buffer, const void *bytes, size_t size) {
    const size_t at = buffer->used;
    if (at + size > buffer->room) {
        const size_t room = 2 * (at + size) + 256;
        char *grown = realloc(buffer->bytes, room);
        if (!grown) {
            READER_ERROR(reader, "out of memory");
            reader->stopped = true;
            return 0;
        }
        buffer->bytes = grown;
        buffer->room = room;
    }
    memcpy(buffer->bytes + at, bytes, size);
    buffer->used += size;
    return (int32_t)at;
}

static unsigned char lower(char c) {
    return (unsigned char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool Reader_Same(const char *a, const char *b) {
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

static uint32_t hash_name(const char *name) {
    uint32_t hash = 0;
    while (*name)
        hash = hash * 131 + lower(*name++);
    return hash;
}

const char *Reader_Name(const TimelineReader *reader, int32_t element) {
    return reader->texts.bytes + reader->timeline->elements[element].name;
}

static int16_t *name_slot(TimelineReader *reader, const char *name) {
    for (uint32_t i = hash_name(name);; i++) {
        int16_t *slot = &reader->by_name[i % READER_NAME_SLOTS];
        if (!*slot || Reader_Same(Reader_Name(reader, *slot - 1), name))
            return slot;
    }
}

static bool is_free_name(TimelineReader *reader, ElementKind kind, const char *name) {
    const int32_t taken = *name_slot(reader, name) - 1;
    if (!*name)
        READER_ERROR(reader, "this needs a name, as in [%s first]", Timeline_KindName(kind));
    else if (strpbrk(name, " \t=,\";") || strlen(name) > READER_MAX_NAME)
        READER_ERROR(reader, "the name '%.70s' must be one word of at most %d bytes", name, READER_MAX_NAME);
    else if (taken > ELEMENT_GAME)
        READER_ERROR(reader, "'%s' is already declared on line %d", name,
                     reader->timeline->elements[taken].line);
    else if (taken >= 0)
        READER_ERROR(reader, "'%s' always exists; choose another name", name);
    else
        return true;
    return false;
}

TimelineElement *Reader_Declare(TimelineReader *reader, ElementKind kind, const char *name) {
    Timeline *timeline = reader->timeline;
    if (timeline->element_count == TIMELINE_MAX_ELEMENTS) {
        READER_ERROR(reader, "more than the limit of %d elements", TIMELINE_MAX_ELEMENTS);
        reader->stopped = true;
    }
    if (reader->stopped || !is_free_name(reader, kind, name))
        return NULL;
    TimelineElement *element = &timeline->elements[timeline->element_count++];
    element->kind = kind;
    element->name = Reader_Append(reader, &reader->texts, name, strlen(name) + 1);
    element->line = reader->line;
    element->active = 1;
    element->slot = element->number = element->asset = element->at.actor = element->ink = TIMELINE_NONE;
    element->colour = 0xFFFFFF;
    element->volume = 100;
    *name_slot(reader, name) = (int16_t)timeline->element_count;
    return element;
}

int32_t Reader_Look(TimelineReader *reader, const char *name) {
    return *name_slot(reader, name) - 1;
}

int32_t Reader_Find(TimelineReader *reader, const char *name) {
    const int32_t found = Reader_Look(reader, name);
    if (found == TIMELINE_NONE) {
        Hint hint;
        Hint_Start(&hint, name);
        for (int32_t i = 0; i < reader->timeline->element_count; i++)
            Hint_Offer(&hint, Reader_Name(reader, i));
        READER_ERROR(reader, "no element is named '%.70s'%s", name, hint.text);
    }
    return found;
}

int32_t Reader_FindActor(TimelineReader *reader, const char *name) {
    const int32_t element = Reader_Find(reader, name);
    if (element == TIMELINE_NONE || reader->timeline->elements[element].kind == ELEMENT_ACTOR)
        return element;
    READER_ERROR(reader, "'%s' is not an actor", name);
    return TIMELINE_NONE;
}

int32_t Reader_Asset(TimelineReader *reader, AssetKind kind, char *path, bool is_translated) {
    Timeline *timeline = reader->timeline;
    for (char *c = strchr(path, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
    const uint32_t hash = hash_name(path);
    for (int32_t i = 0; i < timeline->asset_count; i++)
        if (reader->asset_hashes[i] == hash && timeline->assets[i].kind == kind &&
            timeline->assets[i].is_translated == is_translated &&
            strcmp(reader->texts.bytes + timeline->assets[i].path, path) == 0)
            return i;
    if (timeline->asset_count == TIMELINE_MAX_ASSETS) {
        READER_ERROR(reader, "more than the limit of %d files", TIMELINE_MAX_ASSETS);
        reader->stopped = true;
        return TIMELINE_NONE;
    }
    const TimelineAsset asset = {kind, Reader_Append(reader, &reader->texts, path, strlen(path) + 1),
                                 reader->line, is_translated};
    reader->asset_hashes[timeline->asset_count] = hash;
    timeline->assets[timeline->asset_count] = asset;
    return timeline->asset_count++;
}
