#include "CINE/cutscene/voices.h"

#include "CINE/fixed.h"

#include <stdbool.h>

enum {
    ON_TIME = 100, /* a sound that a frame is no later for than this keeps its first milliseconds */
    LONGEST = 1 << 30,
    /* A sound or a speaker has the voice of its element's number. All music has this one, so that it can run
       on into a cutscene that numbers its elements in another way. */
    MUSIC_VOICE = ELEMENT_CAMERA
};

typedef struct {
    int32_t act; /* that started it, or TIMELINE_NONE */
    CutsceneSound sound;
    int64_t length; /* in milliseconds, with its repeats */
    bool is_sounding;
} Voice;

static struct {
    const CutsceneHost *host;
    const SceneChain *chain;
    const ChainScene *cutscene;
    Voice voice[TIMELINE_MAX_ELEMENTS];
    bool music_runs_on; /* from the cutscene before, up to this one's act that plays it */
} s_voices;

/* ---- What a timeline plays ---- */

static bool is_music_act(const Timeline *timeline, int32_t act) {
    return timeline->elements[timeline->acts[act].element].kind == ELEMENT_MUSIC;
}

/* Both return the act that plays it, or TIMELINE_NONE. */
static int32_t first_music(const Timeline *timeline) {
    for (int32_t act = 0; act < timeline->act_count; act++)
        if (is_music_act(timeline, act))
            return timeline->acts[act].verb == VERB_PLAY ? act : TIMELINE_NONE;
    return TIMELINE_NONE;
}

static int32_t music_at_end(const Timeline *timeline, int32_t act_count) {
    int32_t playing = TIMELINE_NONE;
    for (int32_t act = 0; act < act_count; act++) {
        if (!is_music_act(timeline, act))
            continue;
        if (timeline->acts[act].verb == VERB_PLAY)
            playing = act;
        else if (playing != TIMELINE_NONE && timeline->acts[playing].element == timeline->acts[act].element)
            playing = TIMELINE_NONE;
    }
    return playing;
}

static Voice voice_of(const ChainScene *cutscene, int32_t act) {
    if (act == TIMELINE_NONE)
        return (Voice){.act = TIMELINE_NONE};
    const TimelineAct *played = &cutscene->timeline.acts[act];
    const TimelineElement *element = &cutscene->timeline.elements[played->element];
    const int32_t asset = played->verb == VERB_SAY ? played->as.thing.asset : element->asset;
    const ChainFile *file = asset == TIMELINE_NONE ? NULL : &s_voices.chain->files[cutscene->files[asset]];
    Voice voice = {.act = act,
                   .sound = {.is_music = element->kind == ELEMENT_MUSIC,
                             .is_speech = played->verb == VERB_SAY || played->verb == VERB_ASK,
                             .audio = file ? file->audio : NULL,
                             .number = element->number,
                             .volume = element->volume},
                   .length = INT64_MAX};
    if (voice.sound.is_speech) {
        voice.sound.plays = 1;
        voice.length = file ? file->info.length : 0;
    } else if (!voice.sound.is_music) {
        voice.sound.plays = element->loops + 1;
        /* The length of the game's own samples is not known, so they play from their start or not at all. */
        voice.length = file ? (int64_t)file->info.length * voice.sound.plays : 1;
    }
    return voice;
}

static bool is_same_music(Voice a, Voice b) {
    return a.act != TIMELINE_NONE && b.act != TIMELINE_NONE && a.sound.audio == b.sound.audio &&
           (a.sound.audio || a.sound.number == b.sound.number);
}

/* ---- Stopping ---- */

static void hold(int32_t number) {
    if (s_voices.voice[number].is_sounding)
        s_voices.host->stop_sound(number);
    s_voices.voice[number].is_sounding = false;
}

static void forget_all(bool but_music) {
    for (int32_t i = 0; i < TIMELINE_MAX_ELEMENTS; i++) {
        if (but_music && i == MUSIC_VOICE)
            continue;
        hold(i);
        s_voices.voice[i] = (Voice){.act = TIMELINE_NONE};
    }
    s_voices.music_runs_on = but_music;
}

void Voices_Hold(void) {
    for (int32_t i = 0; i < TIMELINE_MAX_ELEMENTS; i++)
        hold(i);
}

void Voices_Seek(void) {
    forget_all(false);
}

void Voices_Skip(void) {
    const bool music_ran_on = s_voices.music_runs_on;
    forget_all(true);
    s_voices.music_runs_on = music_ran_on;
}

/* A skipped cutscene may not have come to its last music. What plays is then another, and stops. */
void Voices_EndCutscene(int32_t act_count, const ChainScene *next) {
    const Voice playing = s_voices.voice[MUSIC_VOICE];
    const ChainScene *cutscene = s_voices.cutscene;
    forget_all(next && cutscene &&
               is_same_music(playing, voice_of(cutscene, music_at_end(&cutscene->timeline, act_count))) &&
               is_same_music(playing, voice_of(next, first_music(&next->timeline))));
}

void Voices_EndChain(void) {
    forget_all(false);
    s_voices.chain = NULL;
    s_voices.cutscene = NULL;
}

/* ---- Playing ---- */

void Voices_BeginCutscene(const CutsceneHost *host, const SceneChain *chain, const ChainScene *cutscene) {
    forget_all(s_voices.music_runs_on);
    s_voices.host = host;
    s_voices.chain = chain;
    s_voices.cutscene = cutscene;
    if (s_voices.music_runs_on)
        s_voices.voice[MUSIC_VOICE].act = first_music(&cutscene->timeline);
}

/* Once the cutscene has come to the act that plays it, the music that ran on is the cutscene's own. */
static void take_over_music(const Playhead *head) {
    if (head->next > s_voices.voice[MUSIC_VOICE].act)
        s_voices.music_runs_on = false;
}

/* Music has the volume of its section, less what a `stop` has faded. */
static void follow_volume(const Playhead *head) {
    Voice *voice = &s_voices.voice[MUSIC_VOICE];
    if (s_voices.music_runs_on || voice->act == TIMELINE_NONE)
        return;
    const int32_t music = head->timeline->acts[voice->act].element;
    const int32_t volume =
        Fixed_Scale(head->timeline->elements[music].volume, FIXED_ONE - head->elements[music].level);
    if (volume == voice->sound.volume)
        return;
    voice->sound.volume = volume;
    if (voice->is_sounding)
        s_voices.host->start_sound(MUSIC_VOICE, &voice->sound);
}

static int32_t act_in_force(const Playhead *head, const TimelineAct *talk, int32_t number) {
    if (talk && talk->element == number)
        return (int32_t)(talk - head->timeline->acts);
    if (number != MUSIC_VOICE)
        return head->timeline->elements[number].kind == ELEMENT_SOUND ? head->elements[number].since
                                                                      : head->elements[number].speech;
    if (s_voices.music_runs_on)
        return s_voices.voice[MUSIC_VOICE].act;
    return head->music == TIMELINE_NONE ? TIMELINE_NONE : head->elements[head->music].since;
}

static void follow(const Playhead *head, const TimelineAct *talk, int32_t number, int32_t elapsed) {
    Voice *voice = &s_voices.voice[number];
    const int32_t act = act_in_force(head, talk, number);
    if (voice->is_sounding && elapsed < LONGEST - voice->sound.elapsed)
        voice->sound.elapsed += elapsed;
    if (act != voice->act) {
        const int32_t late = act == TIMELINE_NONE ? 0 : head->time - head->timeline->acts[act].time;
        hold(number);
        *voice = voice_of(s_voices.cutscene, act);
        voice->sound.elapsed = late > ON_TIME ? late : 0;
    }
    if (number == MUSIC_VOICE)
        follow_volume(head);
    if (voice->is_sounding || voice->sound.elapsed >= voice->length)
        return;
    voice->is_sounding = true;
    s_voices.host->start_sound(number, &voice->sound);
}

void Voices_Follow(const Playhead *head, const TimelineAct *talk, int32_t elapsed) {
    take_over_music(head);
    for (int32_t i = 0; i < head->timeline->element_count; i++)
        follow(head, talk, i, elapsed);
}
