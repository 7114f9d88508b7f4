#include "CINE/ENGINE/cutscene/keys.h"

static KeyClaims s_cine_claims;

static unsigned CineControls_Set(bool action, bool menu) {
    return (action ? static_cast<unsigned>(KEYS_ACTION) : 0) | (menu ? static_cast<unsigned>(KEYS_MENU) : 0);
}

PlaybackFrame CineControls_Read(int32_t elapsed) {
    const PlaybackStatus status = Playback_Status();
    const bool holds_escape = (s_cine_claims.taken & KEYS_MENU) && CheckKey(K_ESC);
    const unsigned pressed = KeyClaims_Step(
        &s_cine_claims,
        CineControls_Set((Input & I_ACTION) != 0, MyKey == K_ESC || (Input & I_MENUS) || holds_escape),
        CineControls_Set(status.waiting, status.takes_menu_key));
    PlaybackFrame frame = PlaybackFrame();
    frame.elapsed = elapsed;
    frame.action = (pressed & KEYS_ACTION) != 0;
    frame.skip = (pressed & KEYS_MENU) != 0;
    frame.holds_skip = (s_cine_claims.taken & KEYS_MENU) != 0;
    return frame;
}

/* The box has the game ignore its keys until they are let go, but we must see whether the menu key is
 * held. */
void CineControls_TakeFromBox(void) {
    ClearWaitNoInput();
    InitWaitNoInput(I_FIRE | I_ACTION);
    KeyClaims_Take(&s_cine_claims, KEYS_MENU);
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

void CineControls_Mask(void) {
    const unsigned hidden = KeyClaims_Hidden(&s_cine_claims, Playback_Status().locks_controls);
    if (hidden & KEYS_ACTION)
        Input &= ~static_cast<U32>(I_ACTION);
    if (hidden & KEYS_MENU)
        Input &= ~static_cast<U32>(I_MENUS);
    if ((hidden & KEYS_MENU) && MyKey == K_ESC)
        MyKey = 0;
    if (!(hidden & KEYS_HERO))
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
