/* Local players in the engine. */

static void CinePlayers_Start(void) {
}

static void CinePlayers_Enter(void) {
}

static void CinePlayers_Mark(void) {
}

static void CinePlayers_Leave(void) {
}
