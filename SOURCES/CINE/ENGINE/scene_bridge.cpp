/* Timelines in the engine. */

static void CineScene_Start(void) {
}

static void CineScene_Present(CinePicture, const U8 *) {
}
