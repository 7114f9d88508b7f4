#include "CINE/camera/camera_settings.h"

#include "CINE/blend.h"
#include "CINE/scan.h"

#include <stdio.h>

static CameraSettings s_settings;

const CameraSettings *Camera_Settings(void) {
    return &s_settings;
}

static bool read_ease(const Setting *setting, const char *text) {
    return Ease_Parse(text, setting->value);
}

static void write_ease(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    Ease_Format(*(const Ease *)setting->value, text);
}

static const SettingWords CURVES = {read_ease, write_ease};

static bool read_length(const Setting *setting, const char *text) {
    if (!Scan_Is(text, "auto"))
        return Scan_IntegerIn(text, 0, BLEND_MAX_FRAMES, setting->value);
    *(int32_t *)setting->value = BLEND_FRAMES_AUTO;
    return true;
}

static void write_length(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    const int32_t frames = *(const int32_t *)setting->value;
    if (frames == BLEND_FRAMES_AUTO)
        snprintf(text, SETTING_TEXT_SIZE, "auto");
    else
        snprintf(text, SETTING_TEXT_SIZE, "%d", (int)frames);
}

static const SettingWords LENGTHS = {read_length, write_length};

static void ask_for_auto_camera(const Setting *setting) {
    if (*(const bool *)setting->value && !Hosts_Game()->state().auto_camera)
        Message_Print("%s works on the Auto camera, which is off: it needs cam_follow 1", setting->name);
}

static void ask_for_a_camera_that_blends(const Setting *setting) {
    if (!s_settings.blend_classic)
        ask_for_auto_camera(setting);
}

static const Setting SETTINGS[] = {
    {"cam_blend", "FollowCamBlend", "Glide from one camera to the next instead of cutting", "1",
     SETTING_SWITCH, &s_settings.blend, .on_typed = ask_for_a_camera_that_blends},
    {"cam_blend_dur", "FollowCamBlendDur", "Length of a blend in frames of 16 ms; 0 or 1 cuts", "auto",
     SETTING_WORDS, &s_settings.blend_frames, .words = &LENGTHS,
     .choices = "auto, or whole frames from 0 to 600", .default_of_0_1 = "30"},
    {"cam_blend_ease", "FollowCamBlendEase", "Curve of a blend", "smooth", SETTING_WORDS,
     &s_settings.blend_ease, .words = &CURVES, .choices = EASE_CHOICES},
    {"cam_blend_classic", "FollowCamBlendClassic", "Blend the classic camera too", "0", SETTING_SWITCH,
     .value = &s_settings.blend_classic},
    {"cam_blend_interior", "FollowCamBlendInterior",
     "Glide the scrolling of interiors, and ease the arrival outside", "0", SETTING_SWITCH,
     .value = &s_settings.blend_interior},
    {"cam_blend_trace", NULL, "Log each handoff, and why it was blended or cut", "0", SETTING_SWITCH,
     .value = &s_settings.trace},
    /* not in blend { */
    {"cam_avoid", "FollowCamAvoid", "Keep the hero in sight, or show his outline", "0", SETTING_SWITCH,
     .value = &s_settings.avoid},
    {"cam_level", "FollowCamLevel", "No roll and no shake", "0", SETTING_SWITCH, .value = &s_settings.level},
    {"cam_free", "FollowCamFree", "The Auto camera keeps your angle through zones and cube changes", "0",
     SETTING_SWITCH, &s_settings.free_camera, .on_typed = ask_for_auto_camera},
    {"cine_shortcuts", "CineShortcuts", "Take shortcuts in drawing; 0 draws every view the plain way", "1",
     SETTING_SWITCH, .value = &s_settings.shortcuts},
    {"cine_quick_views", NULL,
     "The one shortcut that changes pixels: draw small views with our own rasteriser", "1", SETTING_SWITCH,
     .value = &s_settings.quick_views},
    /* } not in blend */
};

const SettingTable CAMERA_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};
