#include "CINE/core/hosts.h"

static const SceneHost *s_scene;

void Hosts_SetScene(const SceneHost *host) {
    s_scene = host;
}

const SceneHost *Hosts_Scene(void) {
    return s_scene;
}
