/* The memory that the running program has allocated, outside our turns. */
#ifndef CINE_WITNESS_BUFFERS_H
#define CINE_WITNESS_BUFFERS_H
#include "witness/region.h"

#include <stdbool.h>

/* Of the calling thread. What is allocated in a turn is ours, or shows in the pointer that holds it. */
void Buffers_NoteNewOnes(bool notes);
/* Each is named after the engine's pointer to it: `*Log`, or `**HQR_Bodys` if that pointer is in a buffer. */
Regions Buffers_OfEngine(void);

#endif
