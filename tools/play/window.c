#include "play/window.h"

#include "CINE/ui/ui.h"
#include "play/pads.h"
#include "play/session.h"
#include "play/shortcuts.h"
#include "play/speaker.h"
#include "play/switches.h"

#include <SDL.h>

enum {
    FRAMES_A_SECOND = 60,
    LONGEST_TICK_MS = 100,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 200
};

static SDL_Window *s_window;

/* With no display SDL falls back on a driver that shows nothing, which will do only if it was asked for. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *wanted = SDL_getenv("SDL_VIDEODRIVER"); /* it is a hint only from SDL 2.0.22 on */
    if ((wanted && *wanted) || (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0))
        return true;
    SDL_SetError("there is no display");
    return false;
}

/* SDL's defaults are for a game that has the screen to itself. This window stands beside a text editor, and
 * the click that comes from there may be meant for the time bar. */
static void share_the_desktop(void) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

bool Window_Open(int32_t w, int32_t h) {
    SDL_SetMainReady();
    share_the_desktop();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display())
        return false;
    /* X11 can show our pixels as they are. OpenGL, where it is done in software, would cost more than drawing
     * them. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    s_window = SDL_CreateWindow("lba2cine", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, w, h,
                                SDL_WINDOW_RESIZABLE);
    if (s_window)
        SDL_SetWindowMinimumSize(s_window, SDL_min(w, LEAST_WIDTH), SDL_min(h, LEAST_HEIGHT));
    SDL_StopTextInput();
    return s_window && SDL_GetWindowSurface(s_window);
}

void Window_Close(void) {
    if (s_window)
        SDL_DestroyWindow(s_window);
    s_window = NULL;
    SDL_Quit();
}

/* A key that went down and up between two frames counts as held for one. */
static void take_events(StageInput *input) {
    static bool is_on_bar; /* the mouse went down there */
    int w, h;
    SDL_GetWindowSize(s_window, &w, &h);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            g_switches.quits = true;
        if (event.type == SDL_KEYDOWN) {
            input->keys[event.key.keysym.scancode] = true;
            Shortcuts_Press((int32_t)event.key.keysym.scancode, event.key.repeat);
        } else if (event.type == SDL_MOUSEBUTTONDOWN && g_switches.bar) {
            is_on_bar = TimeBar_Holds(event.button.y, h);
            if (is_on_bar)
                TimeBar_ScrubTo(event.button.x, w);
        } else if (event.type == SDL_MOUSEMOTION && event.motion.state && g_switches.bar && is_on_bar) {
            TimeBar_ScrubTo(event.motion.x, w);
        }
    }
}

static void show(CinePicture frame, SDL_Surface *screen) {
    SDL_ConvertPixels(SDL_min(frame.w, screen->w), SDL_min(frame.h, screen->h), SDL_PIXELFORMAT_RGB888,
                      frame.pixels, frame.stride * (int)sizeof *frame.pixels, screen->format->format,
                      screen->pixels, screen->pitch);
    SDL_UpdateWindowSurface(s_window);
}

static void run_frame(int32_t dt_ms) {
    StageInput input = {0};
    take_events(&input);
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    bool keyboard_used = false;
    for (int key = 0; key < STAGE_KEYS; key++) {
        input.keys[key] = input.keys[key] || down[key];
        keyboard_used = keyboard_used || input.keys[key];
    }
    input.buttons = Pads_Poll(keyboard_used);

    SDL_Surface *screen = SDL_GetWindowSurface(s_window);
    if (screen)
        Stage_Resize(screen->w, screen->h);
    Speaker_Advance(dt_ms);
    Session_Step(&input, dt_ms);
    if (screen)
        show(Session_Draw(), screen);
}

void Window_Run(int32_t frames) {
    Uint64 before = SDL_GetTicks64() - STAGE_TICK_MS,
           due = before * FRAMES_A_SECOND; /* in sixtieths of a millisecond */
    for (int64_t frame = 0; !g_switches.quits && (!frames || frame < frames); frame++) {
        const Uint64 start = SDL_GetTicks64();
        run_frame((int32_t)SDL_min(start - before, LONGEST_TICK_MS));
        before = start;
        const Uint64 now = SDL_GetTicks64() * FRAMES_A_SECOND;
        due = SDL_max(due + 1000, now);
        SDL_Delay((Uint32)((due - now) / FRAMES_A_SECOND));
    }
}
