/* The three files of sprites, and the boxes that go with each. */
#include "island/formats.h"

#include "world/art.h"
#include "world/sprites.h"

enum {
    SPRITE_COUNT = 512,
    RAW_SPRITE_COUNT = 100,
    FRAME_CORNERS = 4, /* the first sprites decorate the corners of every box */
    FRAME_END = SEQUENCE_START(SEQUENCE_COUNT)
};

static Blob BallSprite(int side) {
    Blob picture = Format_Picture(side, side, Art_Ball, RAMP_YELLOW);
    return Blob_Bank(&picture, 1);
}

static Blob SolidSprite(int sprite) {
    const IsoSolid solid = Sprite_Solid(sprite);
    Blob picture = Format_Picture(Iso_Width(&solid), Iso_Height(&solid), Sprite_Pixel, sprite);
    return Blob_Bank(&picture, 1);
}

Blob Format_Sprites(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, BallSprite(1)); /* a ball's corner pixel is clear */
    Archive_Share(&archive, 1, FRAME_CORNERS - 1, 0);
    Archive_Set(&archive, FRAME_CORNERS, BallSprite(BALL_SIZE));
    Archive_Share(&archive, FRAME_CORNERS, SPRITE_COUNT - 1, FRAME_CORNERS);
    for (int sprite = SPRITE_FIRST_SOLID; sprite < SPRITE_SOLID_END; sprite++)
        Archive_Set(&archive, sprite, SolidSprite(sprite));
    return Archive_Finish(&archive);
}

/* The engine scales these with distance, so they are plain pixels. */
static Blob RawBall(int ramp) {
    Blob picture = {0};
    PUT8(&picture, BALL_SIZE, BALL_SIZE, -BALL_SIZE / 2, -BALL_SIZE / 2);
    for (int y = 0; y < BALL_SIZE; y++)
        for (int x = 0; x < BALL_SIZE; x++)
            PUT8(&picture, Art_Ball(ramp, x, y));
    return Blob_Bank(&picture, 1);
}

Blob Format_RawSprites(void) {
    static const int sparks[] = {RAMP_GREY, RAMP_SKY, RAMP_PURPLE, RAMP_BLUE};
    Archive archive = {0};
    Archive_Set(&archive, 0, RawBall(RAMP_YELLOW));
    Archive_Share(&archive, 1, RAW_SPRITE_COUNT - 1, 0);
    Archive_Set(&archive, SPRITE_BALL, RawBall(RAMP_RED));
    for (int sprite = SPRITE_FIRST_SPARK; sprite <= SPRITE_LAST_SPARK; sprite++)
        Archive_Set(&archive, sprite, RawBall(sparks[sprite - SPRITE_FIRST_SPARK]));
    return Archive_Finish(&archive);
}

/* The last entry lists the sequences: a name of four letters, the first frame and the last. */
Blob Format_AnimatedSprites(void) {
    static const char names[SEQUENCE_COUNT][5] = {"BALL", "TURN", "FIRE"};
    Archive archive = {0};
    Blob sequences = {0};
    Archive_Set(&archive, 0, BallSprite(BALL_SIZE));
    for (int frame = 1; frame < FRAME_END; frame++)
        Archive_Set(&archive, frame, SolidSprite(frame));
    for (int sequence = 0; sequence < SEQUENCE_COUNT; sequence++) {
        Blob_AddText(&sequences, names[sequence]);
        PUT16(&sequences, sequence ? SEQUENCE_START(sequence) : 0, SEQUENCE_START(sequence + 1) - 1);
    }
    Archive_Set(&archive, FRAME_END, sequences);
    return Archive_Finish(&archive);
}

/* For each sprite, its offset on screen and then its collision box. Those from `first` up to `end` are
   solid, and the others are balls. */
static Blob Boxes(int first, int end) {
    Blob out = {0};
    for (int sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const bool solid = sprite >= first && sprite < end;
        const WorldPoint corner =
            solid ? Sprite_Corner(sprite) : (WorldPoint){-BALL_SIZE / 2, -BALL_SIZE / 2};
        const WorldBox box = solid ? Sprite_Box(sprite) : (WorldBox){{-50, 0, -50}, {50, 100, 50}};
        PUT16(&out, corner.x, corner.y, box.min.x, box.max.x, box.min.y, box.max.y, box.min.z, box.max.z);
    }
    return out;
}

Blob Format_SpriteBoxes(void) {
    return Boxes(SPRITE_FIRST_SOLID, SPRITE_SOLID_END);
}

Blob Format_AnimatedSpriteBoxes(void) {
    return Boxes(1, FRAME_END);
}
