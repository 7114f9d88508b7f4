/* The hooks of local players. */
#ifndef CINE_PLAYERS_HOOKS_H
#define CINE_PLAYERS_HOOKS_H

#endif
