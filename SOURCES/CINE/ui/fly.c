#include "CINE/ui/fly.h"

#include "CINE/clearance.h"
#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "CINE/ui/flight.h"

enum {
    SPEED_FACTOR = 4,      /* of fast over usual, and of usual over slow */
    LONGEST_STEP_MS = 100, /* so that a stall does not throw the camera */
    MS_FOR_A_PIXEL = 2,    /* the mouse turns as far as a key would in this time */
    MS_FOR_A_NOTCH = 80,   /* and its wheel zooms */
    MOST_PIXELS = 2000
};

static struct {
    bool is_on;
    Flight flight;
} s_fly;

void Fly_Start(const CineView *view) {
    const HostState state = Hosts_Game()->state();
    s_fly.is_on = true;
    s_fly.flight = Flight_Start(view->pose, view->focal, state.screen_h, !state.outdoors);
}

void Fly_Stop(void) {
    s_fly.is_on = false;
}

bool Fly_IsOn(void) {
    return s_fly.is_on;
}

static int32_t axis(const UiInput *input, UiKey less, UiKey more) {
    return (input->down[more] ? FIXED_ONE : 0) - (input->down[less] ? FIXED_ONE : 0);
}

/* A stick is gentle near its middle. */
static int32_t curved(int32_t push) {
    return Fixed_Scale(push, push < 0 ? -push : push);
}

static FlightControls read_controls(const UiInput *in) {
    return (FlightControls){
        .ahead = axis(in, UI_KEY_S, UI_KEY_W) - curved(in->left_stick.y),
        .right = axis(in, UI_KEY_A, UI_KEY_D) + curved(in->left_stick.x),
        .up = axis(in, UI_KEY_Q, UI_KEY_E) + axis(in, UI_PAD_LEFT_TRIGGER, UI_PAD_RIGHT_TRIGGER),
        .turn_right = axis(in, UI_KEY_LEFT, UI_KEY_RIGHT) + curved(in->right_stick.x),
        .turn_down = axis(in, UI_KEY_UP, UI_KEY_DOWN) + curved(in->right_stick.y),
        .roll = axis(in, UI_KEY_Z, UI_KEY_X) + axis(in, UI_PAD_LEFT, UI_PAD_RIGHT),
        .zoom = axis(in, UI_KEY_LEFT_BRACKET, UI_KEY_RIGHT_BRACKET) + axis(in, UI_PAD_DOWN, UI_PAD_UP)};
}

static int32_t mouse_push(int32_t moved, int32_t ms_each) {
    return Fixed_Clamp(moved, -MOST_PIXELS, MOST_PIXELS) * ms_each * (FIXED_ONE / LONGEST_STEP_MS);
}

/* A pen or a finger jumps to where it comes down. */
static void follow_mouse(const UiKeys *keys) {
    const UiInput *input = &keys->now;
    FlightControls controls = {.zoom = mouse_push(Fixed_Clamp(input->mouse.wheel, -20, 20), MS_FOR_A_NOTCH)};
    if (input->mouse.is_down && keys->mouse_was_down) {
        controls.turn_right = mouse_push(input->mouse.moved_x, MS_FOR_A_PIXEL);
        controls.turn_down = mouse_push(input->mouse.moved_y, MS_FOR_A_PIXEL);
    }
    Flight_Step(&s_fly.flight, controls, LONGEST_STEP_MS, Hosts_Game()->floor_at);
}

void Fly_Steer(const UiKeys *keys, bool has_mouse) {
    const UiInput *input = &keys->now;
    const bool is_fast = UiKeys_Shift(keys) || input->down[UI_PAD_RIGHT_SHOULDER];
    const bool is_slow =
        input->down[UI_KEY_LEFT_CTRL] || input->down[UI_KEY_RIGHT_CTRL] || input->down[UI_PAD_LEFT_SHOULDER];
    const int32_t ms = Fixed_Clamp(input->elapsed_ms, 0, LONGEST_STEP_MS) * (is_fast ? SPEED_FACTOR : 1);
    Flight_Step(&s_fly.flight, read_controls(input), is_slow ? (ms + SPEED_FACTOR - 1) / SPEED_FACTOR : ms,
                Hosts_Game()->floor_at);
    if (has_mouse)
        follow_mouse(keys);
    if (UiKeys_Pressed(keys, UI_KEY_0) || UiKeys_Pressed(keys, UI_PAD_RIGHT_STICK))
        Flight_Level(&s_fly.flight);
}

void Fly_AddToCard(Card *card) {
    Card_Add(card, "W A S D", s_fly.flight.is_indoors ? "scroll" : "move");
    Card_Add(card, "Q  E", "down, up");
    Card_Add(card, "Ctrl  Shift", "slow, fast");
    if (s_fly.flight.is_indoors)
        return;
    Card_Add(card, "Arrows", "turn; or drag with the mouse");
    Card_Add(card, "Z  X", "roll");
    Card_Add(card, "[  ]", "the lens; or the wheel");
    Card_Add(card, "0", "no roll, and the usual lens");
}

/* It is kept off the ground as a timeline's shot is, so that its line gives this very picture. */
CineView Fly_View(void) {
    const HostState state = Hosts_Game()->state();
    const CamPose pose = Flight_Pose(&s_fly.flight);
    return (CineView){.pose = state.outdoors ? Clearance_Shot(pose, Hosts_Game()->floor_at) : pose,
                      .region = CineRegion_FromRect((CineRect){0, 0, state.screen_w, state.screen_h}),
                      .focal = Flight_Focal(&s_fly.flight, state.screen_h),
                      .closeness = FIXED_ONE};
}

FramedShot Fly_Shot(void) {
    return (FramedShot){Flight_Pose(&s_fly.flight), Flight_Fov(&s_fly.flight), s_fly.flight.is_indoors};
}
