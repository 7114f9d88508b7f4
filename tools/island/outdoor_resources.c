/* The entries of ress.hqr and body.hqr that the outdoor cubes from number 10 on need. */
#include "island/formats.h"

void Format_OutdoorResources(Archive *archive, int island) {
    (void)archive, (void)island;
}

void Format_OutdoorBodies(Archive *archive) {
    (void)archive;
}
