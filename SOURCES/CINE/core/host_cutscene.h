/* What a timeline asks of its host: the engine, the previewer or a test. Every member must be set, unless its
 * comment says otherwise. The director reads and vets all files, and checks every number against the `has_`
 * answers first. */
#ifndef CINE_HOST_CUTSCENE_H
#define CINE_HOST_CUTSCENE_H
#include "CINE/lettering.h"
#include "CINE/playhead.h"

#include <stdbool.h>

typedef enum {
    LEAVE_FOR_CUBE,
    LEAVE_FOR_LOAD,
    LEAVE_FOR_NEW_GAME
} LeaveCause;

typedef struct {
    int32_t elapsed; /* milliseconds of game clock since the last frame */
    bool action;     /* the action key was pressed anew */
    bool skip;       /* the menu key was pressed anew */
    bool holds_skip; /* it is down, and the press was the cutscene's */
} PlaybackFrame;

typedef struct {
    bool is_music;
    bool is_speech;    /* it follows the player's volume for voices */
    const void *audio; /* from load_audio, or NULL for the game's own track or sample `number` */
    int32_t number;
    int32_t plays;   /* how many times in all; 0 is until stopped */
    int32_t volume;  /* percent */
    int32_t elapsed; /* milliseconds already played, counting repeats; for the game's samples always 0 */
} CutsceneSound;

typedef enum {
    HERO_FREE,
    HERO_STEERS, /* the player drives, flies or climbs, and can stop when they like */
    HERO_RIDES,  /* on a carrier that moves or may, or as above while a script has his controls */
    HERO_IN_AIR  /* he jumps, falls or slides */
} HeroBusiness;

typedef struct {
    HeroBusiness business;
    int32_t carrier; /* the slot of the actor that he stands on, or -1 */
} HeroState;

typedef struct {
    int32_t height;
    bool has_sea; /* whose surface is at 0 */
} HostTerrain;

typedef struct {
    CinePoint min, max; /* its box. Whoever stands on it is at max.y */
    int32_t var;        /* the game's variable that hides it, or TIMELINE_NONE */
    bool shows_if_set;  /* it is hidden while that is 0, and not the other way round */
} HostDecor;

typedef struct {
    /* The world. */
    int32_t (*cube)(void);
    bool (*has_cube)(int32_t cube);
    /* May take effect later. The host calls Cutscene_LeaveCube as for any change of cube. */
    void (*enter_cube)(int32_t cube);
    bool (*is_indoors)(void);
    int32_t (*hero_zone)(void); /* the scenario zone's number, or -1 */
    bool (*is_busy)(void);      /* a cutscene of the game's own is running */
    bool (*is_hero_dead)(void);
    HeroState (*hero_state)(void);
    /* Whether the world's last step took the action key to mean talking or searching, and found no use for it
     * in a zone. */
    bool (*is_hero_acting)(void);
    /* Any number that changes when the actor's scripts take another course, or the hero is taken over. */
    int32_t (*actor_course)(int32_t slot);
    int32_t (*get_var)(int32_t var); /* any below VAR_FIRST_NAMED */
    void (*set_var)(int32_t var, int32_t value);
    /* The most that the hero has room for, where that depends on the game; otherwise VAR_HIGHEST. */
    int32_t (*room_in_var)(int32_t var);
    /* Tells the player that an item's variable has just changed from that value. */
    void (*show_gift)(int32_t var, int32_t before);

    /* Outdoors, within the present cube. The second returns false past the last piece. */
    HostTerrain (*terrain_at)(int32_t x, int32_t z);
    bool (*decor)(int32_t index, HostDecor *piece);

    /* The folders in which the saved state may lie, from 0, the likeliest first; NULL past the last. */
    const char *(*state_folder)(int32_t index);
    /* The one to write it in, which is made if need be. A host with no saves leaves out both. */
    const char *(*make_state_folder)(void);

    /* Actors, by slot; the hero's is 0. Here y is where an actor really is, outdoors too. */
    bool (*has_actor)(int32_t slot);
    bool (*has_entity)(int32_t entity);
    bool (*has_anim)(int32_t slot, int32_t anim);
    int32_t (*add_actor)(int32_t entity); /* hidden until driven; -1 when there is no room */
    void (*remove_actor)(int32_t slot);   /* one from add_actor */
    ActorPlace (*actor_place)(int32_t slot);
    CinePoint (*actor_point)(int32_t slot);
    /* Takes the actor from the game, if not yet taken, and puts it there. Called every frame. Whoever rides
     * on it goes along, and what it rides on waits for it. */
    void (*drive_actor)(int32_t slot, ActorPlace place, bool visible);
    /* Loops from its first frame. 0 stands and 1 walks; an actor that lacks it stands. */
    void (*animate_actor)(int32_t slot, int32_t anim);
    /* Gives one of the cube's own actors back where it was last put, alive or dead. */
    void (*release_actor)(int32_t slot, bool killed);
    /* Milliseconds for so many plays of an animation; 0 if the actor lacks it. */
    int32_t (*anim_length)(int32_t slot, int32_t anim, int32_t plays);
    int32_t (*talking_anim)(int32_t slot);
    /* As 0xRRGGBB: the ramp of the palette that `ink` names, or for TIMELINE_NONE the actor's own. */
    uint32_t (*speech_colour)(int32_t slot, int32_t ink);
    bool (*has_body)(int32_t slot, int32_t body);
    int32_t (*actor_body)(int32_t slot);
    /* Takes a body that it has, or one from actor_body. */
    void (*dress_actor)(int32_t slot, int32_t body);

    /* Decodes a WAV or Ogg Vorbis file. The bytes last only for the call. */
    void *(*load_audio)(const void *bytes, size_t size); /* NULL fails */
    void (*free_audio)(void *audio);

    /* Sound, on a voice below TIMELINE_MAX_ELEMENTS. Starting a voice that sounds already changes only its
     * volume. At most one music plays, and silences the game's until it stops. A pause stops all, to start
     * with `elapsed`. */
    bool (*has_game_sound)(bool is_music, int32_t number);
    void (*start_sound)(int32_t voice, const CutsceneSound *sound);
    void (*stop_sound)(int32_t voice);

    const CineFont *(*font)(void);
} CutsceneHost;

#endif
