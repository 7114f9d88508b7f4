#include "world/effects.h"

#include "world/sounds.h"
#include "world/sprites.h"

/* clang-format off */
const WorldFlow world_flows[FLOW_COUNT] = {
    [FLOW_FOUNTAIN] =
        {1024, 0, 300, 4096, {{-1000, -900, -1000}, {1000, 4000, 1000}}, 1300, 44, 20, 100, RAMP_SKY + 12, 4},
    [FLOW_DUST] =
        {600, 0, 400, 4096, {{-800, -100, -800}, {800, 1500, 800}}, 100, 25, 20, 40, RAMP_SAND + 6, 6},
    [FLOW_FEW] =
        {800, 0, 300, 4096, {{-900, -900, -900}, {900, 2000, 900}}, 100, 35, 20, 3, RAMP_GREY + 8, 4},
};

const Step *const world_impacts[IMPACT_COUNT] = {
    [IMPACT_BLAST] = (const Step[]){
        {BURST_SOUND, SOUND_COIN, 2048, 200, 127}, {BURST_FLOW, FLOW_DUST},
        {BURST_BODIES, FLOW_FEW, 0, 0}, {BURST_OUTLINES, FLOW_FEW, OUTLINE_STAR, 2500, 5000, 600, 800},
        {0}},
    [IMPACT_SPARKS] = (const Step[]){
        {BURST_FLASH, SPRITE_FIRST_SPARK, SPRITE_LAST_SPARK, 300, 150, 1, 0},
        {BURST_OUTLINE, OUTLINE_STAR, 900, 0, 40, 20, 2500},
        {0}},
    [IMPACT_SHARDS] = (const Step[]){
        {BURST_SPRITE, SPRITE_BALL, 800, 1024, 30, 20, 0}, {BURST_BODY, 0, 800, 3072, 30, 20, 2000, 0},
        {0}},
    [IMPACT_SPELL] = (const Step[]){
        {BURST_FLASHES, FLOW_FEW, SPRITE_FIRST_SPARK, SPRITE_LAST_SPARK, 500, 100, 1, 0},
        {0}},
};
/* clang-format on */
