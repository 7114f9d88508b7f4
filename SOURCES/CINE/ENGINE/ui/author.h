/* The game as the author's tools see it. */
#ifndef CINE_ENGINE_UI_AUTHOR_H
#define CINE_ENGINE_UI_AUTHOR_H
#include "CINE/ENGINE/engine.h"

const AuthorHost *CineAuthor_Host(void);

#endif
