/* The tables through which the director reaches its host. Each must outlive its use. */
#ifndef CINE_HOSTS_H
#define CINE_HOSTS_H
#include "CINE/host_scene.h"

void Hosts_SetScene(const SceneHost *host);
/* NULL for a host that plays no timelines. */
const SceneHost *Hosts_Scene(void);

#endif
