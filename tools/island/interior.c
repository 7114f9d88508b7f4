/* lba_bkg.hqr: a grid for each room, the fragments that scripts lay, one library of blocks, and their
   pictures. Each kind of brick is one block. */
#include "island/formats.h"

#include "common/memory.h"
#include "world/room.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_GRID_ENTRY = 1,
    COLUMN_TABLE_SIZE = 2 * WORLD_CUBE_CELLS * WORLD_CUBE_CELLS,
    RUN_OF_ONE_BLOCK = 0x80,
    MAX_CELLS = 4 /* of a block */
};

typedef struct {
    uint8_t brick, cell;
} Place;

typedef struct {
    Place at[WORLD_CUBE_CELLS][WORLD_CUBE_CELLS][ROOM_LAYERS]; /* by z, x and y */
} Grid;

static void Lay(Grid *grid, const Fill *fill) {
    const bool wide = Brick_Side(fill->brick) == 2;
    for (int z = fill->z0; z <= fill->z1; z++)
        for (int x = fill->x0; x <= fill->x1; x++)
            for (int y = fill->y0; y <= fill->y1; y++)
                grid->at[z][x][y] =
                    (Place){(uint8_t)fill->brick, (uint8_t)(wide ? x - fill->x0 + 2 * (z - fill->z0) : 0)};
}

static void LayHall(Grid *grid) {
    for (int z = 0; z < WORLD_CUBE_CELLS; z++)
        for (int x = 0; x < WORLD_CUBE_CELLS; x++)
            for (int y = 0; y < ROOM_LAYERS; y++)
                grid->at[z][x][y].brick = (uint8_t)Room_Brick(x, y, z);
}

/* A count, then runs that cover every layer from the floor up. */
static void PutColumn(Blob *out, const Place *column) {
    const size_t count = out->size;
    PUT8(out, 0);
    for (int y = 0, length; y < ROOM_LAYERS; y += length, out->data[count]++) {
        const Place place = column[y];
        for (length = 1; y + length < ROOM_LAYERS && column[y + length].brick == place.brick;)
            length++;
        if (place.brick == BRICK_NONE)
            PUT8(out, length - 1);
        else
            PUT8(out, RUN_OF_ONE_BLOCK | (length - 1), place.brick, place.cell);
    }
}

/* A bit for each block in use, from the top bit down. One left out would get the wrong pictures. */
static Blob UsedBlocks(const Room *room) {
    Blob used = Blob_Filled(32, 0);
    for (Brick brick = BRICK_BOARDS; brick < (room ? BRICK_END : BRICK_COUNT); brick++)
        if (Brick_Side(brick))
            used.data[brick / 8] |= (uint8_t)(0x80 >> brick % 8);
    return used;
}

/* Of the hall if `room` is NULL. */
static Blob GridFile(const Room *room, int first_fragment) {
    Grid *grid = Memory_Zeroed(1, sizeof *grid);
    if (!room)
        LayHall(grid);
    for (int i = 0; room && i < room->fill_count; i++)
        Lay(grid, &room->fills[i]);
    Blob out = {0}, columns = {0};
    PUT8(&out, 0, first_fragment); /* the 0 is its library */
    Blob_Join(&out, UsedBlocks(room));
    for (int z = 0; z < WORLD_CUBE_CELLS; z++)
        for (int x = 0; x < WORLD_CUBE_CELLS; x++) {
            PUT16(&out, COLUMN_TABLE_SIZE + Blob_Size(&columns));
            PutColumn(&columns, grid->at[z][x]);
        }
    Blob_Join(&out, columns);
    free(grid);
    return out;
}

static Blob Fragment(const Fill *fill) {
    const int dx = fill->x1 - fill->x0 + 1, dy = fill->y1 - fill->y0 + 1, dz = fill->z1 - fill->z0 + 1;
    Blob out = {0};
    PUT8(&out, dx, dy, dz);
    for (int i = 0; i < dx * dy * dz; i++)
        PUT8(&out, (int32_t)fill->brick, 0);
    return out;
}

static Blob Library(void) {
    Blob blocks[BRICK_END] = {{0}};
    int picture = 0;
    for (Brick brick = BRICK_BOARDS; brick < BRICK_END; brick++) {
        const int side = Brick_Side(brick);
        PUT8(&blocks[brick], side, 1, side);
        for (int cell = 0; cell < side * side; cell++) {
            PUT8(&blocks[brick], Brick_Shape(brick), Brick_Surface(brick));
            PUT16(&blocks[brick], ++picture);
        }
    }
    return Blob_Bank(blocks + BRICK_BOARDS, BRICK_END - BRICK_BOARDS);
}

static uint8_t Pixel(int which, int x, int y) {
    return Brick_CellPixel((Brick)(which / MAX_CELLS), which % MAX_CELLS, x, y);
}

/* The entries after the header, in order. */
typedef struct {
    Blob items[ARCHIVE_MAX_ENTRIES];
    int count;
} Entries;

static int32_t Add(Entries *entries, Blob entry) {
    entries->items[entries->count++] = entry;
    return Blob_Size(&entry);
}

static const Room *RoomOf(int number) {
    return World_Cube(number) ? World_Cube(number)->room : NULL;
}

Blob Format_Interior(void) {
    Entries entries = {.count = FIRST_GRID_ENTRY};
    Blob grid_of_cube = Blob_Filled(512, 0); /* two bytes each, the second of which is the grid */
    int32_t largest_grid = Add(&entries, GridFile(NULL, 0));
    for (int number = 0, fragments = 0; number <= CUBE_LAST; number++)
        if (RoomOf(number)) {
            grid_of_cube.data[2 * number + 1] = (uint8_t)(entries.count - FIRST_GRID_ENTRY);
            const int32_t size = Add(&entries, GridFile(RoomOf(number), fragments));
            largest_grid = size > largest_grid ? size : largest_grid;
            fragments += RoomOf(number)->fragment_count;
        }
    const int first_fragment = entries.count;
    for (int number = 0; number <= CUBE_LAST; number++)
        for (int i = 0; RoomOf(number) && i < RoomOf(number)->fragment_count; i++)
            Add(&entries, Fragment(&RoomOf(number)->fragments[i]));
    const int library = entries.count;
    const int32_t library_size = Add(&entries, Library());
    int32_t buffer = 1024; /* the engine trusts this size for a room's pictures and for their masks */
    for (Brick brick = BRICK_BOARDS; brick < BRICK_END; brick++)
        for (int cell = 0; cell < Brick_Side(brick) * Brick_Side(brick); cell++)
            buffer += Add(&entries,
                          Format_Picture(BRICK_WIDTH, BRICK_HEIGHT, Pixel, (int)brick * MAX_CELLS + cell));
    const int pictures = entries.count - library - 1;
    Add(&entries, grid_of_cube);

    /* The last number is the forbidden brick, which is one past the last. */
    PUT16(&entries.items[0], FIRST_GRID_ENTRY, first_fragment, library, library + 1, pictures, pictures);
    PUT32(&entries.items[0], largest_grid, library_size, buffer, buffer);
    Archive archive = {0};
    for (int i = 0; i < entries.count; i++)
        Archive_Set(&archive, i, entries.items[i]);
    return Archive_Finish(&archive);
}
