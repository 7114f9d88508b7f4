/* ress.hqr, the texts and the sounds. */
#include "island/formats.h"

#include "world/sounds.h"
#include "world/texts.h"

#include <string.h>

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

/* Flow 0 is the fountain's. The engine asks for others by itself, and those have no particles. */
static Blob Flows(void) {
    Blob out = {0};
    PUT16(&out, 1024, 0, 300, 4096);                   /* pitch and heading, then the spread of each */
    PUT16(&out, -1000, -900, -1000, 1000, 4000, 1000); /* a particle that leaves this box is gone */
    PUT16(&out, 1300, 44, 20, 100, RAMP_SKY / 16);     /* longest delay, speed, weight, count, ramp */
    PUT8(&out, 12, 4);                                 /* the first shade, and how many */
    PUT32(&out, 0);
    Blob_Join(&out, Blob_Filled(4096, 0));
    return out;
}

Blob Format_Resources(int island) {
    enum {
        PALETTE_SIZE = 3 * 256
    };
    Archive archive = {0};
    Blob caches = {0}, videos = {0};
    PUT32(&caches, 9600, 60000, 8192,
          100000); /* the least room for decor lists, models, texture points, ground */
    Blob_Add(&videos, "NONE.SMK\r\n", 10);
    Archive_Set(&archive, PALETTE, Format_Palette());
    Archive_Set(&archive, FONT, Format_Font());
    Archive_Set(&archive, CACHE_SIZES, caches);
    Archive_Set(&archive, SPRITE_BOXES, Format_SpriteBoxes());
    Archive_Share(&archive, RAW_SPRITE_BOXES, RAW_SPRITE_BOXES, SPRITE_BOXES);
    Archive_Share(&archive, ANIMATED_SPRITE_BOXES, ANIMATED_SPRITE_BOXES, SPRITE_BOXES);
    /* Colour 1 in this page would declare a plasma effect, which draws random numbers. */
    Archive_Set(&archive, BODY_TEXTURE, Blob_Filled(PAGE_SIZE_BYTES, RAMP_GREY + 8));
    Archive_Set(&archive, GAME_OVER, Format_Model(MODEL_GEM));
    Archive_Set(&archive, BLACK_PALETTE, Blob_Filled(PALETTE_SIZE, 0));
    Archive_Set(&archive, LIGHTNING_PALETTE, Blob_Filled(PALETTE_SIZE, 255));
    Archive_Set(&archive, FAIR_WEATHER_SKY, Format_SeaAndSky());
    Archive_Share(&archive, SEA_AND_SKY, SEA_AND_SKY + island, FAIR_WEATHER_SKY);
    Archive_Set(&archive, INTERIOR_LIGHTING, Format_Lighting());
    Archive_Share(&archive, LIGHTING, LIGHTING + island, INTERIOR_LIGHTING);
    Archive_Set(&archive, ENTITIES, Format_Entities());
    Archive_Set(&archive, FLOWS, Flows());
    Archive_Set(&archive, OUTLINES, Blob_Filled(64, 0));
    Archive_Share(&archive, IMPACTS, IMPACTS, OUTLINES);
    Archive_Set(&archive, VIDEO_NAMES, videos);
    Format_OutdoorResources(&archive, island);
    return Archive_Finish(&archive);
}

/* A list of texts takes two entries: their ids, then 16-bit offsets followed by a style and a string each. */
static void AddTexts(Archive *archive, int index, const WorldText *const *lists, int list_count) {
    static const uint8_t styles[] = {
        [TEXT_IN_A_BOX] = 1, [TEXT_IN_A_BIG_BOX] = 2, [TEXT_FULL_SCREEN] = 4, [TEXT_FLOATING] = 8};
    Blob ids = {0}, offsets = {0}, strings = {0};
    for (int list = 0; list < list_count; list++)
        for (const WorldText *text = lists[list]; text && text->text; text++)
            PUT16(&ids, text->id);
    const int count = Blob_Size(&ids) / 2;
    for (int list = 0; list < list_count; list++)
        for (const WorldText *text = lists[list]; text && text->text; text++) {
            PUT16(&offsets, 2 * (count + 1) + Blob_Size(&strings));
            PUT8(&strings, styles[text->style]);
            Blob_Add(&strings, text->text, strlen(text->text) + 1);
        }
    PUT16(&offsets, 2 * (count + 1) + Blob_Size(&strings));
    Blob_Join(&offsets, strings);
    Archive_Set(archive, index, ids);
    Archive_Set(archive, index + 1, offsets);
}

/* Each language has the same lists: menus, credits, items, then the dialogue of each island. */
Blob Format_Texts(void) {
    enum {
        LANGUAGES = 6,
        LISTS = 15,
        FIRST_DIALOGUE = 3
    };
    Archive archive = {0};
    const WorldText *const menus = menu_texts, *dialogue[CUBE_LAST + 2] = {dialogue_texts};
    for (int number = 0; number <= CUBE_LAST; number++)
        dialogue[number + 1] = World_Cube(number) ? World_Cube(number)->texts : NULL;
    AddTexts(&archive, 0, &menus, 1);
    AddTexts(&archive, 2 * FIRST_DIALOGUE, dialogue, WORLD_COUNT(dialogue));
    for (int entry = 0; entry < 2 * LANGUAGES * LISTS; entry++)
        Archive_Share(&archive, entry, entry,
                      (entry / 2 % LISTS < FIRST_DIALOGUE ? 0 : 2 * FIRST_DIALOGUE) + entry % 2);
    return Archive_Finish(&archive);
}

static Blob Wave(int32_t length, int16_t (*sample)(int which, int32_t index), int which) {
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
        Archive_Set(&archive, distinct[i], Wave(Sound_Length(distinct[i]), Sound_Sample, distinct[i]));
        Archive_Share(&archive, distinct[i] + 1, SOUND_COUNT - 1, 0);
    }
    return Archive_Finish(&archive);
}

Blob Format_Music(int track) {
    return Wave(Music_Length(track), Music_Sample, track);
}

Blob Format_EmptyArchive(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, Blob_Filled(4, 0));
    return Archive_Finish(&archive);
}
