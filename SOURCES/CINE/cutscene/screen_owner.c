#include "CINE/cutscene/screen_owner.h"

ScreenOwner ScreenOwner_After(ScreenOwner owner, TickMoment moment) {
    switch (moment) {
    case MOMENT_KEYS_READ:
        return SCREEN_OF_MENU;
    case MOMENT_ONLY_PAUSE_KEY_READ:
        return SCREEN_OF_PAUSE;
    case MOMENT_ACTORS_MOVE:
        return owner == SCREEN_OF_PAUSE ? SCREEN_OF_MENU : owner;
    case MOMENT_WORLD_IS_NEXT:
        break;
    }
    return SCREEN_OF_WORLD;
}

PresentPlan ScreenOwner_Plan(ScreenOwner owner, bool has_overlay) {
    return (PresentPlan){.holds_sound = owner != SCREEN_OF_WORLD,
                         .shows_overlay = has_overlay && owner != SCREEN_OF_MENU,
                         .uncovers_pause = has_overlay && owner == SCREEN_OF_PAUSE};
}
