/* Flows of particles, and impacts: what flies apart when something lands or bursts. */
#ifndef WORLD_EFFECTS_H
#define WORLD_EFFECTS_H
#include "world/script.h"
#include "world/world.h"

/* The engine asks for some others by itself, and those have no particles. */
typedef enum {
    FLOW_FOUNTAIN, /* the engine also takes this one for the magic ball's burst */
    FLOW_DUST,
    FLOW_FEW, /* for an impact that puts a sprite, a body or an outline in each particle's place */
    FLOW_COUNT
} Flow;

typedef struct {
    int pitch, heading, pitch_spread, heading_spread;
    WorldBox bounds; /* a particle that leaves them is gone */
    int delay, speed, weight, count;
    int colour, shades;
} WorldFlow;

typedef enum {
    IMPACT_BLAST, /* the engine takes this one for the clockwork penguin */
    IMPACT_SPARKS,
    IMPACT_SHARDS,
    IMPACT_SPELL,
    IMPACT_COUNT
} Impact;

enum {
    SWATCH_FIRE = 12, /* a swatch of the figures' page that the engine sets alight */
    OUTLINE_STAR = 2  /* the engine throws the two before it at blows and landings, and those are empty */
};

extern const WorldFlow world_flows[FLOW_COUNT];
extern const Step *const world_impacts[IMPACT_COUNT];

#endif
