/* The floors of the zones that the ground marks with paving, as WorldArea initialisers. */
#ifndef WORLD_PLACES_H
#define WORLD_PLACES_H

/* clang-format off */
/* The south cube. */
#define AREA_LATCH       {14848, 10240, 17920, 12800}
#define AREA_FORCED      {14848, 15360, 17920, 18944}
#define AREA_HILL        {20480, 19456, 22528, 21504}
#define AREA_CUTSCENE    {14848, 22016, 17920, 23040}
#define AREA_CHIME       {19456,  7168, 21504,  9216}
#define AREA_SIGNAL      {12288, 12800, 13824, 14336}

/* The north cube. */
#define AREA_FAIR_CAMERA {19456,  5632, 21504,  7680}
#define AREA_KEEP_CAMERA {18432, 19456, 20480, 21504}
#define AREA_SPEECH      {13312,  3072, 14848,  4608}
#define AREA_GLANCE      {13312,  6144, 14848,  7680}
#define AREA_TURN        {13312,  9216, 14848, 10752}
/* clang-format on */

#endif
