#include "CINE/vars.h"

#include "CINE/blend.h"
#include "CINE/director.h"
#include "CINE/scan.h"
#include "CINE/split.h"

#include <stdio.h>
#include <string.h>

static CineVars s_vars;

static int set_switch(const CineVar *var, const char *text) {
    return Scan_Switch(text, var->value);
}

static int set_frames(const CineVar *var, const char *text) {
    return Scan_IntegerIn(text, 0, BLEND_MAX_FRAMES, var->value);
}

static void get_number(const CineVar *var, char text[VAR_TEXT_SIZE]) {
    snprintf(text, VAR_TEXT_SIZE, "%d", (int)*(const int32_t *)var->value);
}

static int set_ease(const CineVar *var, const char *text) {
    return Ease_Parse(text, var->value);
}

static void get_ease(const CineVar *var, char text[VAR_TEXT_SIZE]) {
    Ease_Format(*(const Ease *)var->value, text);
}

/* Windows puts quotes around a path that it copies. */
static int set_path(const CineVar *var, const char *text) {
    size_t length = strlen(text);
    if (length >= 2 && text[0] == '"' && text[length - 1] == '"') {
        text++;
        length -= 2;
    }
    if (length == 0 || length >= VAR_TEXT_SIZE)
        return 0;
    snprintf(var->value, VAR_TEXT_SIZE, "%.*s", (int)length, text);
    return 1;
}

static void get_path(const CineVar *var, char text[VAR_TEXT_SIZE]) {
    snprintf(text, VAR_TEXT_SIZE, "%s", (const char *)var->value);
}

static const char SWITCH[] = "0, 1, on or off";

static const CineVar CAMERA_VARS[] = {
    {"cam_blend", "FollowCamBlend", "1", SWITCH, "Glide from one camera to the next instead of cutting",
     set_switch, get_number, &s_vars.blend},
    {"cam_blend_dur", "FollowCamBlendDur", "30", "whole frames from 0 to 600",
     "Length of a blend in frames of 16 ms; 0 or 1 cuts", set_frames, get_number, &s_vars.blend_frames},
    {"cam_blend_ease", "FollowCamBlendEase", "smooth", EASE_CHOICES, "Curve of a blend", set_ease, get_ease,
     &s_vars.blend_ease},
    {"cam_blend_classic", "FollowCamBlendClassic", "0", SWITCH, "Blend the classic camera too", set_switch,
     get_number, &s_vars.blend_classic},
    {"cam_blend_interior", "FollowCamBlendInterior", "0", SWITCH,
     "Glide the scrolling of interiors, and ease the arrival outside", set_switch, get_number,
     &s_vars.blend_interior},
    {"cam_blend_trace", NULL, "0", SWITCH, "Log each handoff, and why it was blended or cut", set_switch,
     get_number, &s_vars.trace},
    {"cam_free", "FollowCamFree", "0", SWITCH,
     "The Auto camera keeps your angle through zones and cube changes", set_switch, get_number,
     &s_vars.free_camera},
    {"cine_dir", "CineDir", "cine", "a folder, in at most 255 bytes",
     "The mod folder; a relative one is in the user folder", set_path, get_path, s_vars.dir},
};

const CineVars *Vars_Get(void) {
    return &s_vars;
}

const CineVar *Vars_At(int index) {
    const int count = (int)(sizeof CAMERA_VARS / sizeof *CAMERA_VARS);
    return index < count ? &CAMERA_VARS[index] : Split_Var(index - count);
}

void Vars_Load(const CineVar *var, const char *stored) {
    if (stored && var->set(var, stored))
        return;
    var->set(var, var->initial);
    if (stored)
        Director_Log("lba2.cfg: %s is '%.60s', expected %s; using %s", var->cfg_key, stored, var->choices,
                     var->initial);
}

void Vars_Reset(void) {
    const CineVar *var;
    for (int i = 0; (var = Vars_At(i)) != NULL; i++)
        Vars_Load(var, NULL);
}

const char *Vars_ModDir(void) {
    static char path[4096 + VAR_TEXT_SIZE];
    const char *dir = s_vars.dir, *base = Director_Host()->user_dir;
    if (strchr("/\\", dir[0]) || dir[1] == ':' || !base[0])
        return dir;
    snprintf(path, sizeof path, "%s%s%s", base, strchr("/\\", base[strlen(base) - 1]) ? "" : "/", dir);
    return path;
}
