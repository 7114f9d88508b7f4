/* The keys that a scene takes from the game. */

static const U32 CINE_MENU_INPUTS = I_MENUS | I_PAUSE | I_OPTIONS | I_SAVE | I_LOAD | I_HELP;

/* A press that a scene has answered stays ours until the key is let go, although the scene may be over. */
static struct CineKey {
    bool down, taken;

    bool isPressed(bool is_down, bool is_wanted) {
        const bool fresh = is_down && !down && is_wanted;
        down = is_down;
        taken = is_down && (taken || is_wanted);
        return fresh;
    }
} s_cine_menu_key, s_cine_action_key;

static PlaybackFrame CineControls_Read(int32_t elapsed) {
    const PlaybackStatus status = Playback_Status();
    const PlaybackFrame frame = {
        elapsed, s_cine_action_key.isPressed((Input & I_ACTION) != 0, status.waiting != 0),
        s_cine_menu_key.isPressed(MyKey == K_ESC || (Input & I_MENUS), status.takes_menu_key != 0)};
    return frame;
}

/* The engine keeps a key in a byte, and a gamepad's button in a bit of the bytes after them. */
static void CineControls_LetGo(U32 key) {
    enum {
        KEYS = 256
    };
    if (key < KEYS)
        TabKeys[key] = 0;
    else if (KEYS + (key - KEYS) / 8 < TABKEYS_NUM_KEYS)
        TabKeys[KEYS + (key - KEYS) / 8] &= static_cast<U8>(~(1 << key % 8));
}

static void CineControls_Mask(void) {
    if (s_cine_action_key.taken)
        Input &= ~static_cast<U32>(I_ACTION);
    if (s_cine_menu_key.taken)
        Input &= ~static_cast<U32>(I_MENUS);
    if (s_cine_menu_key.taken && MyKey == K_ESC)
        MyKey = 0;
    if (!Playback_Status().locks_controls)
        return;
    Input &= CINE_MENU_INPUTS;
    /* The spells have no bit in Input. */
    for (S32 spell = 32; spell < MAX_INPUT_SLOTS; spell++) {
        CineControls_LetGo(DefKeys[spell].Key1);
        CineControls_LetGo(DefKeys[spell].Key2);
        CineControls_LetGo(GamepadKeys[spell].Key1);
        CineControls_LetGo(GamepadKeys[spell].Key2);
    }
}
