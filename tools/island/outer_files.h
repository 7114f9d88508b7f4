/* The files and entries that only the outer island and the textured bodies need. */
#ifndef ISLAND_OUTER_FILES_H
#define ISLAND_OUTER_FILES_H
#include "common/blob.h"
#include "world/outer.h"

/* outer_files.c */
Blob Format_OuterIsland(void);
Blob Format_OuterDecor(void);
Blob Format_OuterSeaAndSky(void);
Blob Format_FigurePage(void);

/* lighting.c */
Blob Format_OuterLighting(void);

#endif
