/* Rain and moving water in our views. */
#ifndef CINE_ENGINE_DRAW_WEATHER_H
#define CINE_ENGINE_DRAW_WEATHER_H
#include "CINE/ENGINE/borrow.h"

void CineWeather_DrawRain(CinePoint centre);
/* The game animates its ground texture only while its own camera sees water, so our views use a copy,
 * which follows the game's steps and goes on alone without them. */
void CineWeather_AnimateWater(Borrowed &borrowed);
S32 CineWeather_WaterStep(void); /* not in blend */

#endif
