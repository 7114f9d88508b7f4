#include "CINE/playback_sound.h"

enum {
    ON_TIME = 100, /* a sound that a frame is no later for than this keeps its first milliseconds */
    LONGEST = 1 << 30
};

typedef struct {
    int32_t act; /* that started it, or TIMELINE_NONE */
    int32_t elapsed;
    int sounding, over;
} Voice;

static struct {
    const SceneHost *host;
    const SceneChain *chain;
    const ChainScene *scene;
    Voice voice[TIMELINE_MAX_ELEMENTS]; /* by element */
} s_voices;

static void stop(int32_t element) {
    if (s_voices.voice[element].sounding)
        s_voices.host->stop_sound(element);
    s_voices.voice[element].sounding = 0;
}

void Voices_Hold(void) {
    for (int32_t i = 0; i < TIMELINE_MAX_ELEMENTS; i++)
        stop(i);
}

void Voices_Seek(void) {
    Voices_Hold();
    for (int32_t i = 0; i < TIMELINE_MAX_ELEMENTS; i++)
        s_voices.voice[i] = (Voice){.act = TIMELINE_NONE};
}

void Voices_BeginScene(const SceneHost *host, const SceneChain *chain, const ChainScene *scene) {
    Voices_Seek();
    s_voices.host = host;
    s_voices.chain = chain;
    s_voices.scene = scene;
}

void Voices_EndScene(const ChainScene *next) {
    (void)next;
    Voices_Seek();
}

void Voices_EndChain(void) {
    Voices_Seek();
}

static void start(Voice *voice, const SceneHost *host, int32_t index, const TimelineElement *element,
                  const ChainFile *file) {
    const int is_music = element->kind == ELEMENT_MUSIC;
    const SceneSound sound = {is_music, file ? file->audio : NULL,
                              element->number, is_music ? 0 : element->loops + 1,
                              element->volume, voice->elapsed};
    /* The length of the game's own samples is not known, so they play from their start or not at all. */
    voice->over = !is_music && voice->elapsed >= (file ? (int64_t)file->info.length * sound.plays : 1);
    voice->sounding = !voice->over;
    if (voice->sounding)
        host->start_sound(index, &sound);
}

void Voices_Follow(const Playhead *head, int32_t elapsed) {
    const SceneHost *host = s_voices.host;
    const SceneChain *chain = s_voices.chain;
    const ChainScene *scene = s_voices.scene;
    const Timeline *timeline = head->timeline;
    /* All stops come first, so that two musics never overlap. */
    for (int32_t i = 0; i < timeline->element_count; i++) {
        Voice *voice = &s_voices.voice[i];
        const int32_t act = head->elements[i].since;
        if (timeline->elements[i].kind < ELEMENT_MUSIC)
            continue;
        if (voice->sounding && elapsed < LONGEST - voice->elapsed)
            voice->elapsed += elapsed;
        if (act == voice->act)
            continue;
        const int32_t late = act == TIMELINE_NONE ? 0 : head->time - timeline->acts[act].time;
        stop(i);
        *voice = (Voice){.act = act, .elapsed = late > ON_TIME ? late : 0};
    }
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const TimelineElement *element = &timeline->elements[i];
        Voice *voice = &s_voices.voice[i];
        if (voice->act != TIMELINE_NONE && !voice->sounding && !voice->over)
            start(voice, host, i, element,
                  element->asset == TIMELINE_NONE ? NULL : &chain->files[scene->files[element->asset]]);
    }
}
