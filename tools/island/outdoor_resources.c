/* The entries of ress.hqr and body.hqr that the outer island needs. */
#include "island/formats.h"

#include "island/bodies.h"
#include "island/outer_files.h"
#include "world/outer_bodies.h"

/* Entries of ress.hqr. */
enum {
    FIGURE_PAGE = 6,
    OUTER_SEA_AND_SKY = 11 + OUTER_ISLAND,
    OUTER_LIGHTING = 27 + OUTER_ISLAND
};

void Format_OutdoorResources(Archive *archive, int island) {
    (void)island;
    Archive_Set(archive, FIGURE_PAGE, Format_FigurePage());
    Archive_Set(archive, OUTER_SEA_AND_SKY, Format_OuterSeaAndSky());
    Archive_Set(archive, OUTER_LIGHTING, Format_OuterLighting());
}

void Format_OutdoorBodies(Archive *archive) {
    for (int body = BODY_TUNIC; body < BODY_OUTER_END; body++) {
        Mesh mesh;
        OuterBody_Mesh((OuterBody)body, &mesh);
        Archive_Set(archive, body, Format_Body(&mesh));
    }
}
