#include "CINE/cutscene/key_claims.h"

unsigned KeyClaims_Step(KeyClaims *claims, unsigned down, unsigned wanted) {
    const unsigned pressed = down & ~claims->down & wanted;
    claims->down = down;
    claims->taken = down & (claims->taken | wanted);
    return pressed;
}

void KeyClaims_Take(KeyClaims *claims, unsigned keys) {
    claims->down |= keys;
    claims->taken |= keys;
}

unsigned KeyClaims_Hidden(const KeyClaims *claims, bool locks_controls) {
    return claims->taken | (locks_controls ? KEYS_ACTION | KEYS_HERO : 0U);
}
