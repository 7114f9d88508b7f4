#include "CINE/players/rider.h"

#include "CINE/fixed.h"

static bool is_same(Stance a, Stance b) {
    return a.at.x == b.at.x && a.at.y == b.at.y && a.at.z == b.at.z && a.beta == b.beta;
}

Stance Ride_Carry(Ride *ride, Stance rider, Stance carrier_before, Stance carrier_after) {
    if (!is_same(rider, ride->last_rider) || !is_same(carrier_before, ride->last_carrier))
        *ride = (Ride){.first_rider = rider, .first_carrier = carrier_before};
    const CinePoint from = ride->first_rider.at, hub = ride->first_carrier.at, to = carrier_after.at;
    const int32_t turn = carrier_after.beta - ride->first_carrier.beta;
    const int32_t dx = from.x - hub.x, dz = from.z - hub.z, sine = Angle_Sin(turn), cosine = Angle_Cos(turn);
    ride->last_carrier = carrier_after;
    ride->last_rider =
        (Stance){{to.x + Fixed_Scale(dx, cosine) + Fixed_Scale(dz, sine), to.y + from.y - hub.y,
                  to.z + Fixed_Scale(dz, cosine) - Fixed_Scale(dx, sine)},
                 Angle_Wrap(ride->first_rider.beta + turn)};
    return ride->last_rider;
}
