/* The director's host in the engine. A hook includes this file at the end of FOLLOWCAM.CPP, because the
 * engine's build-graph check allows no further translation unit that sees the game's globals. */
#include "CINE/ENGINE/hooks.h"

extern "C" {
#include "CINE/clip.h"
#include "CINE/commands.h"
#include "CINE/core/core.h"
#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/camera/camera.h"
#include "CINE/raindrop.h"
#include "CINE/raster.h"
}

#include "AMBIANCE.H"
#include "DIRECTORIES.H"
#include <POLYGON/POLYFILT.H>
#include <POLYGON/POLY_JMP.H>
#include <SDL3/SDL.h>

// NOLINTBEGIN(bugprone-suspicious-include)
#include "CINE/ENGINE/borrow.cpp"
#include "CINE/ENGINE/canvas.cpp"
#include "CINE/ENGINE/island.cpp"
#include "CINE/ENGINE/game_state.cpp"

#include "CINE/ENGINE/players_bridge.cpp"
#include "CINE/ENGINE/scene_bridge.cpp"

#include "CINE/ENGINE/indoors.cpp"
#include "CINE/ENGINE/weather.cpp"
#include "CINE/ENGINE/fillers.cpp"
#include "CINE/ENGINE/quick_view.cpp"
#include "CINE/ENGINE/near_polygon.cpp"
#include "CINE/ENGINE/near_ground.cpp"
#include "CINE/ENGINE/near_bodies.cpp"
#include "CINE/ENGINE/decor.cpp"
#include "CINE/ENGINE/backdrops.cpp"
#include "CINE/ENGINE/outdoors.cpp"
#include "CINE/ENGINE/skipped_fill.cpp"
#include "CINE/ENGINE/view_pass.cpp"

#include "CINE/ENGINE/setup_hooks.cpp"
#include "CINE/ENGINE/camera_hooks.cpp"
// NOLINTEND(bugprone-suspicious-include)
