/* A mesh in the engine's format, which actors, items and decor share. */
#ifndef ISLAND_BODIES_H
#define ISLAND_BODIES_H
#include "common/blob.h"
#include "world/mesh.h"

Blob Format_Body(const Mesh *mesh);

#endif
