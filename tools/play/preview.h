/* Plays the timeline that its author is working on, and takes up each save of it. */
#ifndef PLAY_PREVIEW_H
#define PLAY_PREVIEW_H
#include <stdbool.h>
#include <stdint.h>

/* Goes to the scene's place and plays it. After a failure it still watches the file. Keeps the pointer. */
bool Preview_Open(const char *path);
void Preview_Close(void);
/* Before each tick. */
void Preview_Watch(int32_t dt_ms);
/* Why the file as last saved is not the one playing, or "". */
const char *Preview_Error(void);

/* It serves any scene that plays. */
void Preview_Restart(void);

/* Enters the cube that a timeline expects, and puts the hero in the zone that triggers it. */
void Preview_GoToScene(const char *path);

#endif
