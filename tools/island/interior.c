/* lba_bkg.hqr: the room's grid, its library of blocks, and their pictures. Each block is one brick. */
#include "island/formats.h"

#include "world/room.h"

enum {
    GRID_ENTRY = 1,
    LIBRARY_ENTRY,
    FIRST_BRICK_ENTRY,
    BRICKS = BRICK_COUNT - 1,
    COLUMN_TABLE_SIZE = 2 * WORLD_CUBE_CELLS * WORLD_CUBE_CELLS,
    RUN_OF_ONE_BLOCK = 0x80,
    SOLID = 1
};

/* A count, then runs that cover every layer from the floor up. */
static Blob Column(int x, int z) {
    Blob runs = {0}, out = {0};
    int count = 0;
    for (int y = 0, length; y < ROOM_LAYERS; y += length, count++) {
        const Brick brick = Room_Brick(x, y, z);
        for (length = 1; y + length < ROOM_LAYERS && Room_Brick(x, y + length, z) == brick;)
            length++;
        if (brick == BRICK_NONE)
            PUT8(&runs, length - 1);
        else
            PUT8(&runs, RUN_OF_ONE_BLOCK | (length - 1), (int32_t)brick, 0);
    }
    PUT8(&out, count);
    Blob_Join(&out, runs);
    return out;
}

static Blob Grid(void) {
    Blob out = {0}, columns = {0};
    PUT8(&out, 0, 0); /* library, fragment */
    /* A bit for each block in use, from the top bit down. One left out would get the wrong pictures. */
    Blob used = Blob_Filled(32, 0);
    for (int block = 1; block <= BRICKS; block++)
        used.data[block / 8] |= (uint8_t)(0x80 >> block % 8);
    Blob_Join(&out, used);
    for (int z = 0; z < WORLD_CUBE_CELLS; z++)
        for (int x = 0; x < WORLD_CUBE_CELLS; x++) {
            PUT16(&out, COLUMN_TABLE_SIZE + Blob_Size(&columns));
            Blob_Join(&columns, Column(x, z));
        }
    Blob_Join(&out, columns);
    return out;
}

static Blob Library(void) {
    Blob blocks[BRICKS] = {{0}};
    for (int i = 0; i < BRICKS; i++) {
        PUT8(&blocks[i], 1, 1, 1, SOLID, 0); /* its size in cells; the cell's shape and surface */
        PUT16(&blocks[i], i + 1);
    }
    return Blob_Bank(blocks, BRICKS);
}

static uint8_t Pixel(int brick, int x, int y) {
    return Brick_Pixel((Brick)brick, x, y);
}

Blob Format_Interior(void) {
    Blob header = {0}, pictures[BRICKS];
    const Blob grid = Grid(), library = Library();
    int32_t buffer = 1024; /* the engine trusts this size for the room's pictures and for their masks */
    for (int i = 0; i < BRICKS; i++) {
        pictures[i] = Format_Picture(BRICK_WIDTH, BRICK_HEIGHT, Pixel, i + 1);
        buffer += Blob_Size(&pictures[i]);
    }
    /* There are no grid fragments, and the forbidden brick is one past the last. */
    PUT16(&header, GRID_ENTRY, LIBRARY_ENTRY, LIBRARY_ENTRY, FIRST_BRICK_ENTRY, BRICKS, BRICKS);
    PUT32(&header, Blob_Size(&grid), Blob_Size(&library), buffer, buffer);

    Archive archive = {0};
    Archive_Set(&archive, 0, header);
    Archive_Set(&archive, GRID_ENTRY, grid);
    Archive_Set(&archive, LIBRARY_ENTRY, library);
    for (int i = 0; i < BRICKS; i++)
        Archive_Set(&archive, FIRST_BRICK_ENTRY + i, pictures[i]);
    Archive_Set(&archive, FIRST_BRICK_ENTRY + BRICKS, Blob_Filled(512, 0)); /* every cube uses grid 0 */
    return Archive_Finish(&archive);
}
