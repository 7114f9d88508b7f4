/* A scene's place in the main loop: its clock, and when its overlay shows. */

static struct {
    U32 clock;      /* the game's, at the last tick */
    bool mid_tick;  /* whatever is presented now is a menu, a dialogue or a film */
    bool is_paused; /* or the game's pause, which keeps the picture */
} s_cine_loop;

/* What is presented from now on shows the world. */
static void CineScene_GiveScreen(void) {
    s_cine_loop.mid_tick = false;
}

void Cine_PlayScene(void) {
    const int32_t elapsed = FirstLoop ? 0 : static_cast<int32_t>(TimerRefHR - s_cine_loop.clock);
    s_cine_loop.clock = TimerRefHR;
    Playback_Frame(CineControls_Read(elapsed));
    CineControls_Mask();
    CineMusic_Step(Playback_Status().paused != 0);
    if (Playback_Status().busy)
        CineSound_Step();
    s_cine_loop.mid_tick = true;
    s_cine_loop.is_paused = (Input & CINE_MENU_INPUTS) == I_PAUSE && MyKey != K_ESC;
}

bool Cine_StepDriven(U8 slot) {
    if (slot == NUM_PERSO) {
        s_cine_loop.is_paused = false;
        CineControls_Mask(); /* a menu has read the keys anew */
    }
    return CineCast_Step(slot);
}

static void CineScene_Present(CinePicture frame, const U8 *palette) {
    if (s_cine_loop.mid_tick)
        Playback_Hold();
    if (!Playback_IsDrawing() || (s_cine_loop.mid_tick && !s_cine_loop.is_paused))
        return;
    Playback_Draw(frame, CineScreen_Light(palette));
    if (s_cine_loop.mid_tick)
        CineScreen_UncoverPause(frame);
}
