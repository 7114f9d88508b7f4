/* The hooks of timelines. */
#ifndef CINE_SCENE_HOOKS_H
#define CINE_SCENE_HOOKS_H

#endif
