/* Starts the director, and puts its variables in the console and in lba2.cfg. */
#ifndef CINE_ENGINE_SETUP_H
#define CINE_ENGINE_SETUP_H
#include "CINE/ENGINE/engine.h"

/* Whichever hook the engine reaches first starts the director. */
void CineSetup_Start(void);

#endif
