#include "CINE/ui/exit_warning.h"

#include "CINE/fixed.h"
#include "CINE/players/players.h"

#include <string.h>

enum {
    NEAR_EXIT = 4000,     /* two seconds' walk */
    HEAD_ON_PERCENT = 80, /* of a step that must lead towards it, so that walking past a door is nothing */
    BESIDE_HERO = 2000,
    SHOWN_MS = 1500
};

static struct {
    int32_t cube, distance; /* 0 while there is none to compare with */
    CinePoint feet;
    bool has_neared;
    uint32_t neared_at;
} s_warning;

void ExitWarning_Reset(void) {
    memset(&s_warning, 0, sizeof s_warning);
}

static int32_t distance_to_exit(CinePoint from) {
    int32_t least = INT32_MAX;
    HostZone zone;
    for (int32_t index = 0; Hosts_Game()->zone(index, &zone); index++) {
        if (!zone.is_exit)
            continue;
        const CinePoint nearest = {Fixed_Clamp(from.x, zone.min.x, zone.max.x),
                                   Fixed_Clamp(from.y, zone.min.y, zone.max.y),
                                   Fixed_Clamp(from.z, zone.min.z, zone.max.z)};
        least = Fixed_Clamp(CinePoint_Distance(from, nearest), 0, least);
    }
    return least;
}

void ExitWarning_Step(void) {
    const int32_t cube = Hosts_Game()->state().cube;
    Stance hero;
    if (cube != s_warning.cube || Party_Count() == 1 || !Players_Stance(Coop_Hero(), &hero)) {
        ExitWarning_Reset();
        s_warning.cube = cube;
        return;
    }
    const int32_t distance = distance_to_exit(hero.at);
    const int64_t gain = (int64_t)s_warning.distance - distance,
                  gone = CinePoint_Distance(hero.at, s_warning.feet);
    if (distance < NEAR_EXIT && gone > 0 && gain * 100 >= gone * HEAD_ON_PERCENT) {
        s_warning.has_neared = true;
        s_warning.neared_at = Clock_Now();
    }
    s_warning.distance = distance;
    s_warning.feet = hero.at;
}

bool ExitWarning_IsFor(int32_t player) {
    Stance hero, own;
    return s_warning.has_neared && Clock_Now() - s_warning.neared_at < SHOWN_MS &&
           Players_Stance(Coop_Hero(), &hero) && Players_Stance(player, &own) &&
           CinePoint_Distance(hero.at, own.at) > BESIDE_HERO;
}
