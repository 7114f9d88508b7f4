#include "CINE/camera/surroundings.h"

const Obstacles *Surroundings_Get(void) {
    static Obstacles obstacles;
    const CineHost *host = Hosts_Game();
    obstacles.floor_at = host->floor_at;
    obstacles.count = host->decor_boxes ? host->decor_boxes(obstacles.box) : 0;
    return &obstacles;
}

CinePoint Surroundings_Shoulders(CinePoint feet) {
    enum {
        SHOULDERS = 800
    };
    return (CinePoint){feet.x, feet.y + SHOULDERS, feet.z};
}
