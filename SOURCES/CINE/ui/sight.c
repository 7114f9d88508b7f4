#include "CINE/ui/sight.h"

#include "CINE/core/core.h"
#include "CINE/lens.h"
#include "CINE/ui/ink.h"

Sight Sight_Of(CinePicture frame, const CineView *view) {
    const CineRect rect = view->region.rect;
    const int32_t lens = CineView_Lens(view, Hosts_Game()->state().outdoors);
    return (Sight){.picture = Ink_Part(frame, rect),
                   .centre = {view->region.centre_x - rect.x - Lens_RoomScale(lens) * LENS_INDOOR_SHIFT,
                              view->region.centre_y - rect.y},
                   .pose = view->pose,
                   .focal = lens};
}

bool Sight_Find(Sight sight, CinePoint point, SightSpot *spot) {
    LensOffset offset;
    if (!Lens_Project(sight.focal, sight.pose, point, &offset))
        return false;
    *spot = (SightSpot){sight.centre.x + offset.x / LENS_PIXEL, sight.centre.y + offset.y / LENS_PIXEL};
    return true;
}

void Sight_Line(Sight sight, CinePoint from, CinePoint to, uint32_t colour) {
    SightSpot start, end;
    if (Sight_Find(sight, from, &start) && Sight_Find(sight, to, &end))
        Ink_Line(sight.picture, start.x, start.y, end.x, end.y, colour);
}

int32_t Sight_GroundAt(CinePoint point) {
    return Hosts_Game()->state().outdoors ? Hosts_Game()->floor_at(point.x, point.z, FLOOR_GROUND_ONLY) : 0;
}
