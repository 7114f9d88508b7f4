/* One view being drawn: palette colours and depths, and the lens that puts the world on them. */
#ifndef STAGE_CANVAS_H
#define STAGE_CANVAS_H
#include "CINE/raster.h"
#include "CINE/view.h"
#include "world/mesh.h"

enum {
    CANVAS_FARTHEST = UINT16_MAX
};

typedef struct {
    RasterTarget target;
    int32_t centre_x, centre_y, focal;
    CamPose pose;
    CinePoint axes[3]; /* the world's x, y and z as the camera sees them, in 16.16 */
    int32_t nearest;   /* the depth of the near plane */
} Canvas;

typedef struct {
    CinePoint seen; /* outdoors: from the eye, along the camera's axes */
    RasterCorner corner;
    uint32_t beyond; /* a bit for each side of the view that it lies outside */
} Vertex;

/* `bounds` is the part of the screen that the target stands for. */
Canvas Canvas_ForView(RasterTarget target, const CineView *view, CineRect bounds, int32_t nearest);
/* What the depth buffer holds for a distance outdoors. It falls with 1 / distance, so it is linear on the
 * screen. */
uint16_t Canvas_Depth(const Canvas *canvas, int32_t distance);
Vertex Canvas_Vertex(const Canvas *canvas, CinePoint point);
int Canvas_MaySee(const Canvas *canvas, WorldBox box);

/* Of three or four corners, drawn if they run anticlockwise. */
void Canvas_Polygon(const Canvas *canvas, const RasterPaint *paint, const Vertex *corners, int count);
/* For short lines: one with an end behind the near plane is left out. */
void Canvas_Line(const Canvas *canvas, CinePoint from, CinePoint to, uint8_t colour, int32_t thickness);
/* `points` are the mesh's, posed. Faces of RAMP_TEAL, as the hero's coat is, get the ramp `coat`. */
void Canvas_Mesh(const Canvas *canvas, const Mesh *mesh, const WorldPoint *points, CinePoint origin,
                 int32_t heading, int coat);
/* Darkens the ground about a point. */
void Canvas_Shadow(const Canvas *canvas, CinePoint middle, int32_t radius);

#endif
