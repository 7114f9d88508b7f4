/* text.hqr, and the voices that go with its dialogue. */
#include "island/formats.h"

#include "world/sounds.h"

#include <string.h>

enum {
    MAX_TEXTS = 512 /* the engine's room for one list's ids */
};

typedef struct {
    const WorldText *texts[MAX_TEXTS];
    int count;
} TextList;

static void Append(TextList *list, const WorldText *texts) {
    for (; texts && texts->text; texts++)
        list->texts[list->count++] = texts;
}

static TextList Dialogue(void) {
    TextList list = {0};
    Append(&list, dialogue_texts);
    for (int number = 0; number <= CUBE_LAST; number++)
        if (World_Cube(number))
            Append(&list, World_Cube(number)->texts);
    return list;
}

/* A list takes two entries: the ids, then 16-bit offsets followed by a style and a string each. */
static void AddList(Archive *archive, int index, const TextList *list) {
    static const uint8_t styles[] = {[TEXT_IN_A_BOX] = 1,
                                     [TEXT_IN_A_BIG_BOX] = 2,
                                     [TEXT_FULL_SCREEN] = 4,
                                     [TEXT_FLOATING] = 8,
                                     [TEXT_BY_RADIO] = 33};
    Blob ids = {0}, offsets = {0}, strings = {0};
    for (int i = 0; i < list->count; i++) {
        const WorldText *text = list->texts[i];
        PUT16(&ids, text->id);
        PUT16(&offsets, 2 * (list->count + 1) + Blob_Size(&strings));
        PUT8(&strings, styles[text->style]);
        Blob_Add(&strings, text->text, strlen(text->text) + 1);
    }
    PUT16(&offsets, 2 * (list->count + 1) + Blob_Size(&strings));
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
    TextList menus = {0};
    const TextList dialogue = Dialogue();
    Append(&menus, menu_texts);
    AddList(&archive, 0, &menus);
    AddList(&archive, 2 * FIRST_DIALOGUE, &dialogue);
    for (int entry = 0; entry < 2 * LANGUAGES * LISTS; entry++)
        Archive_Share(&archive, entry, entry,
                      (entry / 2 % LISTS < FIRST_DIALOGUE ? 0 : 2 * FIRST_DIALOGUE) + entry % 2);
    return Archive_Finish(&archive);
}

/* An archive with an entry for each voiced text, at its place in the list. The first byte of a WAV file gives
   way to a flag, which says that the next entry goes on with the same speech. */
Blob Format_Voices(void) {
    const TextList dialogue = Dialogue();
    const int32_t table_size = 4 * (dialogue.count + 1);
    Blob table = {0}, voices = {0};
    for (int i = 0; i < dialogue.count; i++) {
        PUT32(&table, dialogue.texts[i]->voiced ? table_size + Blob_Size(&voices) : 0);
        for (int part = 0; dialogue.texts[i]->voiced && part < VOICE_PARTS; part++) {
            const Blob wave = Format_Wave(VOICE_LENGTH, Voice_Sample, dialogue.texts[i]->id + part);
            wave.data[0] = part + 1 < VOICE_PARTS ? 1 : 0;
            PUT32(&voices, Blob_Size(&wave), Blob_Size(&wave));
            PUT16(&voices, 0);
            Blob_Join(&voices, wave);
        }
    }
    PUT32(&table, table_size + Blob_Size(&voices));
    Blob_Join(&table, voices);
    return table;
}
