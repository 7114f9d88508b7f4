/* The islanders: how they look. */
#ifndef WORLD_FIGURES_H
#define WORLD_FIGURES_H
#include "world/mesh.h"
#include "world/motions.h"

typedef enum {
    FIGURE_HERO,
    FIGURE_GUIDE,
    FIGURE_KEEPER,
    FIGURE_BARD,
    FIGURE_JUGGLER,
    FIGURE_FARMER,
    FIGURE_COUNT
} Figure;

void Figure_Mesh(Figure figure, Mesh *mesh);
Figure Figure_OfEntity(int entity);

#endif
