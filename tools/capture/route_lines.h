/* A route in plain lines, from which `compare` can say how two differ. */
#ifndef CINE_ROUTE_LINES_H
#define CINE_ROUTE_LINES_H
#include "capture/route.h"
#include "common/files.h"

/* Such as "ticks = 390", "cfg FollowCamBlend = 0" and "12 = input up 50": all that Route_Hash covers, with
 * a file as its name and its hash. There is always one line or more. */
FileList RouteLines_Make(const Route *route);

#endif
