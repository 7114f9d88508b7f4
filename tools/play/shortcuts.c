#include "play/shortcuts.h"

#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"
#include "CINE/ui/ui.h"
#include "play/messages.h"
#include "play/preview.h"
#include "play/switches.h"
#include "play/tour.h"

#include <SDL.h>

enum {
    LINE_SIZE = 96,
    BLEND_STEP = 5,
    MAX_BLEND = 600
};

static void run_with(const char *name, int32_t value) {
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s %d", name, (int)value);
    Messages_Run(line);
}

static void toggle_blend(void) {
    run_with("cam_blend", !Camera_Settings()->blend);
}

static int32_t blend_frames(void) {
    const int32_t frames = Camera_Settings()->blend_frames;
    return frames == BLEND_FRAMES_AUTO ? BLEND_SHORTEST_AUTO : frames;
}

static void shorten_blend(void) {
    run_with("cam_blend_dur", Fixed_Clamp(blend_frames() - BLEND_STEP, 0, MAX_BLEND));
}

static void lengthen_blend(void) {
    run_with("cam_blend_dur", Fixed_Clamp(blend_frames() + BLEND_STEP, 0, MAX_BLEND));
}

static void next_ease(void) {
    static const char *const LINES[] = {"cam_blend_ease linear", "cam_blend_ease in", "cam_blend_ease out",
                                        "cam_blend_ease smooth"};
    static size_t next;
    Messages_Run(LINES[next++ % SDL_arraysize(LINES)]);
}

static void toggle_interior(void) {
    run_with("cam_blend_interior", !Camera_Settings()->blend_interior);
}

static void toggle_free(void) {
    run_with("cam_free", !Camera_Settings()->free_camera);
}

static void next_layout(void) {
    static const char *const LINES[] = {"split grid 2 1",       "split grid 2 2", "split horizontal 2 2 1",
                                        "split vertical 2 2 1", "split grid 4 4", "split voronoi",
                                        "split auto",           "split off"};
    static size_t next;
    const char *line = LINES[next++ % SDL_arraysize(LINES)];
    if (Messages_RunQuietly(line))
        Messages_Print(line);
}

static void remove_player(void) {
    int32_t player = PLAYERS_MAX;
    while (player > 2 && !Party_Has(player))
        player--;
    run_with("player remove", player);
}

static void copy_pose(void) {
    Messages_Run("cine pose");
    SDL_SetClipboardText(Messages_Latest());
}

typedef enum {
    ALWAYS,
    IN_GAME,
    IN_SCENE
} Listed;

typedef struct {
    SDL_Scancode key;
    Listed listed;
    const char *keys, *help; /* NULL where the row above tells of it */
    void (*run)(void);       /* at most one of these three is set */
    const char *line;
    bool *toggles;
} Shortcut;

static const Shortcut SHORTCUTS[] = {
    {0, IN_GAME, "Arrows", .help = "walk and turn; Shift runs"},
    {0, IN_GAME, "[ ]  Enter", .help = "orbit; centre the camera"},
    {SDL_SCANCODE_1, IN_GAME, "1", "blend or cut", .run = toggle_blend},
    {SDL_SCANCODE_2, IN_GAME, "2  3", "a shorter, a longer blend", .run = shorten_blend},
    {SDL_SCANCODE_3, .run = lengthen_blend},
    {SDL_SCANCODE_4, IN_GAME, "4", "the next easing", .run = next_ease},
    {SDL_SCANCODE_5, IN_GAME, "5", "blend indoors too", .run = toggle_interior},
    {SDL_SCANCODE_6, IN_GAME, "6", "free camera", .run = toggle_free},
    {SDL_SCANCODE_7, IN_GAME, "7", "the next split layout", .run = next_layout},
    {SDL_SCANCODE_8, IN_GAME, "8  9", "add, remove a player", .line = "player add"},
    {SDL_SCANCODE_9, .run = remove_player},
    {0, IN_GAME, "T G R Y", .help = "player 2; B runs, V regroups"},
    {SDL_SCANCODE_0, IN_GAME, "0", "play the sample cutscene", .run = Tour_PlaySample},
    {SDL_SCANCODE_HOME, IN_SCENE, "Home", "from the start", .run = Preview_Restart},
    {0, IN_SCENE, "Space  Esc", .help = "end a wait; skip the scene"},
    {SDL_SCANCODE_R, ALWAYS, "R", "reload the mod", .line = "cine reload"},
    {SDL_SCANCODE_C, ALWAYS, "C", "print and copy the camera", .run = copy_pose},
    {SDL_SCANCODE_F1, ALWAYS, "F1  F2", "this help; zone outlines", .toggles = &g_switches.help},
    {SDL_SCANCODE_F2, .line = "zones"},
    {SDL_SCANCODE_F3, IN_GAME, "F3", "the plot", .toggles = &g_switches.plot},
    {SDL_SCANCODE_F4, IN_SCENE, "F4  F5", "the camera's path; the time bar", .toggles = &g_switches.path},
    {SDL_SCANCODE_F5, .toggles = &g_switches.bar},
    {SDL_SCANCODE_Q, ALWAYS, "Q", "quit", .toggles = &g_switches.quits},
};

static const Shortcut *shortcut_on(int32_t key) {
    for (size_t i = 0; key && i < SDL_arraysize(SHORTCUTS); i++)
        if ((int32_t)SHORTCUTS[i].key == key)
            return &SHORTCUTS[i];
    return NULL;
}

static const TransportKey *transport_key(int32_t key) {
    const TransportKey *each;
    for (int i = 0; (each = Transport_Key(i)) != NULL; i++)
        if ((int32_t)each->key == key)
            return each;
    return NULL;
}

void Shortcuts_Press(int32_t key, bool repeated) {
    const Shortcut *shortcut = shortcut_on(key);
    const TransportKey *transport = transport_key(key);
    if (PlayerDevices_IsOthersKey(key))
        return;
    if (transport && !Tour_Caption() && (!repeated || transport->repeats))
        transport->run();
    if (!shortcut || (Tour_Caption() && !shortcut->toggles))
        return;
    if (repeated && shortcut->run != shorten_blend && shortcut->run != lengthen_blend)
        return;
    if (shortcut->run)
        shortcut->run();
    else if (shortcut->line)
        Messages_Run(shortcut->line);
    else if (shortcut->toggles)
        *shortcut->toggles = !*shortcut->toggles;
}

void Shortcuts_DrawHelp(CinePicture frame, bool in_scene) {
    Card card = {.count = 0};
    if (in_scene)
        Transport_AddToCard(&card);
    for (const Shortcut *each = SHORTCUTS; each < SHORTCUTS + SDL_arraysize(SHORTCUTS); each++)
        if (each->keys && each->listed != (in_scene ? IN_GAME : IN_SCENE))
            Card_Add(&card, each->keys, each->help);
    Card_Draw(&card, frame);
}

static int32_t key_named(const char *name) {
    return (int32_t)SDL_GetScancodeFromName(name);
}

static const char *key_name(int32_t key) {
    const char *name = SDL_GetScancodeName((SDL_Scancode)key);
    return *name ? name : "a key with no name";
}

/* Two of the usual second keys are shortcuts too, while nobody plays on them. */
static int is_taken(int32_t key) {
    return key != SDL_SCANCODE_R && key != SDL_SCANCODE_Y && (shortcut_on(key) || transport_key(key));
}

const StageKeyboard SHORTCUTS_KEYBOARD = {key_named, key_name, is_taken};
