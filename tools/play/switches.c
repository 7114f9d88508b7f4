#include "play/switches.h"

Switches g_switches;
