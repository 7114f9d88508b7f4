/* Bodies that show every way in which the engine can fill a face. */
#ifndef WORLD_SAMPLERS_H
#define WORLD_SAMPLERS_H
#include "world/mesh.h"

/* Samples are numbered: each fill, and then each texture that can be a mirror. */
enum {
    SAMPLE_COUNT = FILL_COUNT + FILL_PERSPECTIVE - FILL_TEXTURE
};

/* A pillar of one sample, with quads and triangles. */
void Sampler_Pillar(int sample, Mesh *mesh);
/* All the samples in one body, with lines and spheres. It is about 2 * radius wide and 3 * radius high.
   Unless `fogged`, it lacks the plain FILL_PERSPECTIVE, on which the engine crashes indoors and in menus. */
void Sampler_Totem(int radius, bool fogged, Mesh *mesh);

#endif
