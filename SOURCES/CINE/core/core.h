/* What every part of the director stands on. */
#ifndef CINE_CORE_H
#define CINE_CORE_H
#include "CINE/core/clock.h"
#include "CINE/core/frame_feed.h"
#include "CINE/core/frame_info.h"
#include "CINE/core/handoff.h"
#include "CINE/core/hosts.h"
#include "CINE/core/messages.h"
#include "CINE/core/recording.h"
#include "CINE/core/save_path.h"
#include "CINE/core/settings.h"
#include "CINE/core/shot.h"
#include "CINE/core/version.h"

#endif
