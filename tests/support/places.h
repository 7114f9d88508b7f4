/* Script lines for routes on the test island; docs/island.md has the map.
 * The camera cuts for the first 8 ticks in a cube, so nothing here expects a blend before tick 12. */
#ifndef CINE_TEST_PLACES_H
#define CINE_TEST_PLACES_H

/* Above the script, for a test that needs no large picture. */
#define SMALL "size = 320x240\n"

/* Each opens the script, with the Auto camera on and settled behind the hero. */
#define AT_START "[script]\n0 = cam_follow 1\n"
#define SOUTH_AT(x, z, heading) AT_START "1 = teleport " #x " 1024 " #z " " #heading "; " CENTER_CAMERA "\n"
#define NORTH_AT(x, z, heading) \
    AT_START "0 = cube 1\n3 = teleport " #x " 1024 " #z " " #heading "; " CENTER_CAMERA "\n"

/* A hero who walks on from one of these at tick 12 enters the zone by tick 30. */
#define BEFORE_LATCHING_ZONE SOUTH_AT(16384, 9900, 0)
#define BEFORE_FORCED_ZONE SOUTH_AT(16384, 15000, 0)
#define BEFORE_HILL_ZONE SOUTH_AT(21504, 19100, 0)
#define BEFORE_CUTSCENE SOUTH_AT(16384, 21700, 0)
#define BEFORE_NORTH_CUBE SOUTH_AT(16384, 31900, 0)
#define BEFORE_FAIR_ZONE NORTH_AT(20480, 5300, 0)
#define BEFORE_SPEECH NORTH_AT(14080, 2750, 0)
#define BEFORE_GLANCE NORTH_AT(14080, 5800, 0)
/* The orbit from tick 12 puts the barn between the camera and the hero. */
#define ORBIT_BEHIND_BARN NORTH_AT(10240, 12900, 2048) "12 = camnudge 80 0 24\n"

/* Scenario zones 2 and 3 of the south cube, and within earshot of its bard. */
#define AT_GATE SOUTH_AT(20480, 8192, 0)
#define AT_SIGNAL SOUTH_AT(13056, 13568, 0)
#define AT_BARD SOUTH_AT(14300, 15872, 3072)
#define AT_SIGN SOUTH_AT(18432, 6000, 0)

/* Plays a test mod's scene.ini. Its time 0 is this tick's frame. */
#define PLAY_AT_12 "12 = cine play scene\n"

#define CENTER_CAMERA "input 0x200 1"
#define QUARTER_TURN "press backspace"

#endif
