/* Finds the lines of a route that an engine did not take. Its console gives no status, so this goes by the
 * answers in its log. */
#ifndef CINE_CAPTURE_REFUSALS_H
#define CINE_CAPTURE_REFUSALS_H
#include "capture/route.h"

#include <stdbool.h>

/* Reports each as a fault, and returns true if there is none. An engine that is not `patched` may pass over
 * our own commands, and any engine over the stage's. */
bool Refusals_Check(const char *log_path, const Route *route, bool patched, Faults *faults);

#endif
