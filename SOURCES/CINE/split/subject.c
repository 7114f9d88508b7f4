#include "CINE/split/subject.h"

#include "CINE/chase.h"

bool Subject_Find(Subject subject, Stance *stance) {
    const PlayerHost *host = Hosts_Players();
    if (subject.kind == SUBJECT_PLAYER)
        return Players_Stance(subject.number, stance);
    return subject.kind == SUBJECT_ACTOR && host && host->actor_stance(subject.number, stance);
}

bool Subject_IsSame(Subject a, Subject b) {
    return a.kind == b.kind && a.number == b.number;
}

Subject Subject_OfPlayer(int32_t player) {
    return player == 1 ? (Subject){SUBJECT_ACTOR, 0} : (Subject){SUBJECT_PLAYER, player};
}

int32_t Subject_Player(Subject subject) {
    if (subject.kind == SUBJECT_PLAYER)
        return Party_Has(subject.number) ? subject.number : 0;
    return subject.kind == SUBJECT_ACTOR && subject.number == 0;
}

CinePoint Subject_Chest(CinePoint feet) {
    return (CinePoint){feet.x, feet.y + CHASE_CHEST, feet.z};
}

PlayerLook Subject_Look(Subject subject) {
    return Subject_Player(subject) > 1 ? PlayerDevices_Look(subject.number) : (PlayerLook){0, 0, false};
}
