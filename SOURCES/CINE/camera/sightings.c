#include "CINE/camera/sightings.h"

#include "CINE/camera/camera_settings.h"
#include "CINE/view.h"

#include <string.h>

static Visibility s_sights[VIEWS_MAX][PLAYERS_MAX + 1];

void Sightings_Reset(void) {
    memset(s_sights, 0, sizeof s_sights);
}

bool Sightings_Judge(int32_t view, int32_t player, const Silhouette *figure) {
    static const char *const WORDS[] = {[VISIBILITY_LOST] = "out of the picture",
                                        [VISIBILITY_SEEN] = "seen",
                                        [VISIBILITY_HIDDEN] = "outlined"};
    const Visibility before = s_sights[view][player];
    const Visibility sight = figure ? Silhouette_Visibility(figure, before) : VISIBILITY_LOST;
    if (sight != before && Camera_Settings()->trace)
        Message_Log("cam_avoid: tick %d view %d player %d: %s", (int)FrameInfo_Get()->tick, (int)view + 1,
                    (int)player, WORDS[sight]);
    s_sights[view][player] = sight;
    return sight == VISIBILITY_HIDDEN;
}

uint8_t Sightings_Ink(const uint8_t *palette, uint32_t colour) {
    int32_t nearest = 0, least = INT32_MAX;
    for (int32_t entry = 0; entry <= UINT8_MAX; entry++, palette += 3) {
        const int32_t red = palette[0] - (int32_t)(colour >> 16),
                      green = palette[1] - (int32_t)(colour >> 8 & 0xFF),
                      blue = palette[2] - (int32_t)(colour & 0xFF);
        const int32_t apart = red * red + green * green + blue * blue;
        if (apart < least) {
            least = apart;
            nearest = entry;
        }
    }
    return (uint8_t)nearest;
}
