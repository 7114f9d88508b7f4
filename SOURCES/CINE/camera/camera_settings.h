/* The camera's console variables. */
#ifndef CINE_CAMERA_SETTINGS_H
#define CINE_CAMERA_SETTINGS_H
#include "CINE/core/core.h"
#include "CINE/ease.h"

enum {
    BLEND_FRAMES_AUTO = -1, /* each blend takes as long as it needs, between the next two */
    BLEND_SHORTEST_AUTO = 30,
    BLEND_LONGEST_AUTO = 60
};

typedef struct {
    bool blend, blend_classic, blend_interior, trace;
    int32_t blend_frames;
    Ease blend_ease;
    bool avoid, level, free_camera, shortcuts, quick_views; /* not in blend */
} CameraSettings;

const CameraSettings *Camera_Settings(void);

extern const SettingTable CAMERA_SETTINGS;

#endif
