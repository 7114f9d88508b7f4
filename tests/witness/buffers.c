#include "witness/buffers.h"

#include "witness/list.h"
#include "witness/variables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The allocator under the names that are left to it once we have taken the usual ones. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

#define REPLACES_LIBC __attribute__((visibility("default")))

/* A block that the engine holds in no way that we can name is watched all the same. */
#define UNKNOWN "*unknown"

enum {
    DECOR_SIZE = 48,
    MOST_BLOCKS = 4096,
    ALIGNMENT = 32,     /* the engine's pointer is up to this far into its block */
    HEADER_SIZE = 8192, /* how far into a buffer we look for a pointer to another */
    /* Only the cache of decor is larger. It fills from the front, and the island needs far less. */
    MOST_WATCHED = 2 << 20
};

typedef struct {
    uint8_t *bytes;
    size_t size;
} Block;

/* A row of ListMem, by which the engine cuts its largest block into buffers. */
typedef struct {
    uint8_t **pointer;
    int32_t size;
} Slice;

static __thread bool s_notes __attribute__((tls_model("initial-exec")));
static __thread bool s_is_main_thread __attribute__((tls_model("initial-exec")));
static Block s_blocks[MOST_BLOCKS];
static size_t s_block_count;
static bool s_has_changed;
static Region s_regions[MOST_BLOCKS];
static size_t s_region_count;
static const Region *s_decor_pointer, *s_decor_count;

/* ---- Noting blocks ---- */

void Buffers_NoteNewOnes(bool notes) {
    s_is_main_thread = true;
    s_notes = notes;
}

static void *note(void *block, size_t size, const void *caller) {
    if (!block || !s_notes || !Variables_IsInProgram(caller))
        return block;
    if (s_block_count == MOST_BLOCKS)
        abort();
    s_blocks[s_block_count++] = (Block){block, size};
    s_has_changed = true;
    return block;
}

static void forget(const void *block) {
    for (size_t i = 0; s_is_main_thread && i < s_block_count; i++) {
        if (s_blocks[i].bytes != block)
            continue;
        for (Region *region = s_regions; region < s_regions + s_region_count; region++)
            if ((uintptr_t)region->bytes - (uintptr_t)block < s_blocks[i].size)
                region->size = region->watched = 0;
        s_blocks[i] = s_blocks[--s_block_count];
        s_has_changed = true;
    }
}

REPLACES_LIBC void *malloc(size_t size) {
    return note(__libc_malloc(size), size, __builtin_return_address(0));
}

REPLACES_LIBC void *calloc(size_t nmemb, size_t size) {
    return note(__libc_calloc(nmemb, size), nmemb * size, __builtin_return_address(0));
}

REPLACES_LIBC void *realloc(void *ptr, size_t size) {
    forget(ptr);
    return note(__libc_realloc(ptr, size), size, __builtin_return_address(0));
}

REPLACES_LIBC void free(void *ptr) {
    forget(ptr);
    __libc_free(ptr);
}

/* ---- Naming them ---- */

static uint8_t *pointer_in(const Region *holder, Block block) {
    for (size_t at = 0; at + sizeof(void *) <= holder->size && at < HEADER_SIZE; at += sizeof(void *)) {
        uint8_t *pointer;
        memcpy(&pointer, holder->bytes + at, sizeof pointer);
        const uintptr_t offset = (uintptr_t)pointer - (uintptr_t)block.bytes;
        if (offset <= ALIGNMENT && offset < block.size)
            return pointer;
    }
    return NULL;
}

static Region buffer_of(const Region *holder, uint8_t *bytes, size_t size) {
    Region region = {.bytes = bytes, .size = size, .watched = size < MOST_WATCHED ? size : MOST_WATCHED};
    snprintf(region.name, sizeof region.name, "*%.90s", holder->name);
    return region;
}

/* Of several pointers to one block, the list's gives the name. */
static void name_after(Region *region, Block block, Regions holders) {
    for (const Region *holder = holders.regions; holder < holders.regions + holders.count; holder++) {
        uint8_t *start = pointer_in(holder, block);
        if (!start || holder == region)
            continue;
        const Region named = buffer_of(holder, start, block.size - (size_t)(start - block.bytes));
        if (!strcmp(region->name, UNKNOWN) || (List_Excused(named.name) && !List_Excused(region->name)))
            *region = named;
    }
}

static bool add_if_sliced(Block block) {
    const Region *table = Variables_Named("ListMem");
    const Slice *slices = (const Slice *)table->bytes;
    if (!pointer_in(Variables_At(slices->pointer), block))
        return false;
    for (const Slice *slice = slices; slice < slices + table->size / sizeof *slices; slice++)
        s_regions[s_region_count++] =
            buffer_of(Variables_At(slice->pointer), *slice->pointer, (size_t)slice->size);
    return true;
}

/* The director's own memory is no part of the game. */
static void pass_over_if_ours(Region *region, Block block) {
    const Regions ours = Variables_OfPatchSet();
    for (size_t i = 0; i < ours.count && !strcmp(region->name, UNKNOWN); i++)
        if (pointer_in(&ours.regions[i], block))
            region->size = region->watched = 0;
}

static void name_blocks(void) {
    static Block whole[MOST_BLOCKS];
    size_t count = 0;
    for (size_t i = 0; i < s_block_count; i++)
        if (!add_if_sliced(s_blocks[i]))
            whole[count++] = s_blocks[i];
    const Regions buffers = {s_regions + s_region_count, count};
    s_region_count += count;
    for (size_t i = 0; i < count; i++) {
        buffers.regions[i] = buffer_of(&(Region){.name = "unknown"}, whole[i].bytes, whole[i].size);
        name_after(&buffers.regions[i], whole[i], Variables_OfEngine());
    }
    for (size_t i = 0; i < count; i++) {
        name_after(&buffers.regions[i], whole[i], buffers);
        pass_over_if_ours(&buffers.regions[i], whole[i]);
    }
}

/* The present cube's decor lies in a cache, but is the game's state: scripts and shadows read its flags. */
static void follow_decor(Region *decor) {
    uint8_t *first = *(uint8_t **)s_decor_pointer->bytes;
    const size_t size = first ? DECOR_SIZE * (size_t) * (const int32_t *)s_decor_count->bytes : 0;
    if (decor->bytes == first && decor->size == size && decor->name[0])
        return;
    __libc_free(decor->before);
    *decor = buffer_of(s_decor_pointer, first, size);
}

Regions Buffers_OfEngine(void) {
    if (s_has_changed) {
        s_decor_pointer = Variables_Named("ListDecors");
        s_decor_count = Variables_Named("NbObjDecors");
        while (s_region_count > 1)
            __libc_free(s_regions[--s_region_count].before);
        s_region_count = 1;
        name_blocks();
        s_has_changed = false;
    }
    follow_decor(&s_regions[0]);
    return (Regions){s_regions, s_region_count};
}
