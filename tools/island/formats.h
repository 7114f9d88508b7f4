/* Writes the world in the engine's formats. Each function returns a whole file, or one entry of a file. */
#ifndef ISLAND_FORMATS_H
#define ISLAND_FORMATS_H
#include "island/archive.h"
#include "world/cubes.h"

enum {
    MAP_X = 7, /* the south cube's place on the engine's map of 16 x 16 */
    MAP_Z = 7,
    PAGE_SIDE = 256, /* every texture is a page of this many texels a side */
    PAGE_SIZE_BYTES = PAGE_SIDE * PAGE_SIDE
};

/* lighting.c */
Blob Format_Palette(void);
Blob Format_Lighting(void);

/* pictures.c */
Blob Format_Font(void);
/* A run-length picture, at most 255 a side. `pixel` gets `which`, and gives 0 where it is clear. */
Blob Format_Picture(int width, int height, uint8_t (*pixel)(int which, int x, int y), int which);
Blob Format_Screens(void);

/* sprites.c */
Blob Format_Sprites(void);
Blob Format_RawSprites(void);
Blob Format_AnimatedSprites(void);
Blob Format_SpriteBoxes(void);
Blob Format_AnimatedSpriteBoxes(void);

/* effects.c */
Blob Format_Flows(void);
Blob Format_Outlines(void);
Blob Format_Impacts(void);
void Format_DeclareFire(uint8_t *page);

/* films.c */
Blob Format_Films(void);
Blob Format_FilmNames(void);

/* texts.c */
Blob Format_Texts(void);
Blob Format_Voices(void);

/* bodies.c */
Blob Format_Model(Model model);
Blob Format_Decor(void);
Blob Format_Items(void);

/* entities.c */
Blob Format_Figures(void);
Blob Format_Animations(void);
Blob Format_Entities(void);

/* exterior.c */
Blob Format_Exterior(const Terrain *terrain);
Blob Format_SeaAndSky(void);

/* interior.c */
Blob Format_Interior(void);

/* scripts.c */
/* Appends the scripts of the actor in `slot`, each with its length; NULL steps do nothing. `saved` gains a
   record for every operand that the engine rewrites as it runs, so that saves keep it. */
void Format_Scripts(Blob *scene, Blob *saved, const WorldCube *cube, int slot, const Step *track,
                    const Step *life);
/* A count, then the events. */
Blob Format_Events(const Step *events);
Blob Format_Bursts(const Step *bursts);

/* scenes.c */
Blob Format_Scenes(int island);

/* holomap.c */
Blob Format_Holomap(int island, const Terrain *terrain);

/* outdoor_resources.c. It comes last, so it may also replace an entry. */
void Format_OutdoorResources(Archive *archive, int island);
void Format_OutdoorBodies(Archive *archive);

/* resources.c */
Blob Format_Resources(int island);
Blob Format_Wave(int32_t length, int16_t (*sample)(int which, int32_t index), int which);
Blob Format_Samples(void);
Blob Format_Music(int track);
Blob Format_EmptyArchive(void);

#endif
