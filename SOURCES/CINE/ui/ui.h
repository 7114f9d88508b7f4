/* What is said to players on the screen, the menu, and the tools for making a cutscene. The stage uses the
 * parts below, and the game uses all of it. */
#ifndef CINE_UI_H
#define CINE_UI_H
#include "CINE/ui/camera_path.h"
#include "CINE/ui/completion.h"
#include "CINE/ui/desk.h"
#include "CINE/ui/editor.h"
#include "CINE/ui/file_watch.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/lent_keys.h"
#include "CINE/ui/time_bar.h"
#include "CINE/ui/toolbox.h"
#include "CINE/ui/transport.h"
#include "CINE/ui/ui_command.h"
#include "CINE/ui/ui_settings.h"

#endif
