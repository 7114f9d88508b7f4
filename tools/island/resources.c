/* ress.hqr and the sounds. */
#include "island/formats.h"

#include "world/sounds.h"

/* The entries of ress.hqr. */
enum {
    PALETTE = 0,
    FONT = 1,
    CACHE_SIZES = 2,
    SPRITE_BOXES = 5,
    BODY_TEXTURE = 6,
    GAME_OVER = 7,
    RAW_SPRITE_BOXES = 8,
    BLACK_PALETTE = 9,
    LIGHTNING_PALETTE = 10,
    SEA_AND_SKY = 11, /* plus the island's number */
    FAIR_WEATHER_SKY = 26,
    LIGHTING = 27, /* plus the island's number */
    INTERIOR_LIGHTING = 42,
    ANIMATED_SPRITE_BOXES = 43,
    ENTITIES = 44,
    FLOWS = 45,
    OUTLINES = 46,
    IMPACTS = 47,
    VIDEO_NAMES = 48
};

Blob Format_Resources(int island) {
    enum {
        PALETTE_SIZE = 3 * 256
    };
    Archive archive = {0};
    Blob caches = {0};
    PUT32(&caches, 9600, 60000, 8192,
          100000); /* the least room for decor lists, models, texture points, ground */
    Archive_Set(&archive, PALETTE, Format_Palette());
    Archive_Set(&archive, FONT, Format_Font());
    Archive_Set(&archive, CACHE_SIZES, caches);
    Archive_Set(&archive, SPRITE_BOXES, Format_SpriteBoxes());
    Archive_Share(&archive, RAW_SPRITE_BOXES, RAW_SPRITE_BOXES, SPRITE_BOXES);
    Archive_Set(&archive, ANIMATED_SPRITE_BOXES, Format_AnimatedSpriteBoxes());
    Archive_Set(&archive, GAME_OVER, Format_Model(MODEL_GEM));
    Archive_Set(&archive, BLACK_PALETTE, Blob_Filled(PALETTE_SIZE, 0));
    Archive_Set(&archive, LIGHTNING_PALETTE, Blob_Filled(PALETTE_SIZE, 255));
    Archive_Set(&archive, FAIR_WEATHER_SKY, Format_SeaAndSky());
    Archive_Share(&archive, SEA_AND_SKY, SEA_AND_SKY + island, FAIR_WEATHER_SKY);
    Archive_Set(&archive, INTERIOR_LIGHTING, Format_Lighting());
    Archive_Share(&archive, LIGHTING, LIGHTING + island, INTERIOR_LIGHTING);
    Archive_Set(&archive, ENTITIES, Format_Entities());
    Archive_Set(&archive, FLOWS, Format_Flows());
    Archive_Set(&archive, OUTLINES, Format_Outlines());
    Archive_Set(&archive, IMPACTS, Format_Impacts());
    Archive_Set(&archive, VIDEO_NAMES, Format_FilmNames());
    Format_OutdoorResources(&archive, island);
    Format_DeclareFire(archive.body.data + archive.starts[BODY_TEXTURE]);
    return Archive_Finish(&archive);
}

Blob Format_Wave(int32_t length, int16_t (*sample)(int which, int32_t index), int which) {
    Blob out = {0};
    Blob_Add(&out, "RIFF", 4);
    PUT32(&out, 36 + 2 * length);
    Blob_Add(&out, "WAVEfmt ", 8);
    PUT32(&out, 16);
    PUT16(&out, 1, 1); /* PCM, mono */
    PUT32(&out, SOUND_RATE, 2 * SOUND_RATE);
    PUT16(&out, 2, 16);
    Blob_Add(&out, "data", 4);
    PUT32(&out, 2 * length);
    for (int32_t i = 0; i < length; i++)
        PUT16(&out, sample(which, i));
    return out;
}

Blob Format_Samples(void) {
    static const int distinct[] = {0, SOUND_COIN, SOUND_RAIN, SOUND_CHIME};
    Archive archive = {0};
    for (int i = 0; i < WORLD_COUNT(distinct); i++) {
        Archive_Set(&archive, distinct[i], Format_Wave(Sound_Length(distinct[i]), Sound_Sample, distinct[i]));
        Archive_Share(&archive, distinct[i] + 1, SOUND_COUNT - 1, 0);
    }
    return Archive_Finish(&archive);
}

Blob Format_Music(int track) {
    return Format_Wave(Music_Length(track), Music_Sample, track);
}

Blob Format_EmptyArchive(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, Blob_Filled(4, 0));
    return Archive_Finish(&archive);
}
