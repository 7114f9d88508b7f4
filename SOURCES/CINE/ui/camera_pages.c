#include "CINE/ui/camera_pages.h"

#include "CINE/camera/camera.h"
#include "CINE/ui/setting_rows.h"

enum {
    STYLE_ORIGINAL,
    STYLE_SMOOTH,
    STYLE_FREE,
    STYLES
};

static const Word NAMES[STYLES + 1] = {WORD_ORIGINAL, WORD_SMOOTH, WORD_FREE, WORD_OWN_STYLE},
                                 HELPS[STYLES] = {WORD_ORIGINAL_HELP, WORD_SMOOTH_HELP, WORD_FREE_HELP};

/* Each is on from that style on. */
static const struct {
    const char *cfg_key;
    int32_t style;
} SWITCHES[] = {{"FollowCamBlend", STYLE_SMOOTH},
                {"FollowCamBlendClassic", STYLE_SMOOTH},
                {"FollowCamBlendInterior", STYLE_SMOOTH},
                {"FollowCamFree", STYLE_FREE},
                {"FollowCamAvoid", STYLE_FREE}};

static bool s_switches_auto_camera;

bool CameraPages_TakeSwitch(void) {
    const bool switches = s_switches_auto_camera;
    s_switches_auto_camera = false;
    return switches;
}

static void switch_auto_camera(int32_t about, int32_t by) {
    (void)about;
    (void)by;
    s_switches_auto_camera = true;
}

static bool is_in_force(int32_t style) {
    for (size_t i = 0; i < sizeof SWITCHES / sizeof *SWITCHES; i++)
        if (SettingRows_Is(SWITCHES[i].cfg_key, style >= SWITCHES[i].style ? "0" : "1"))
            return false;
    return style != STYLE_FREE || Hosts_Game()->state().auto_camera;
}

static int32_t present_style(void) {
    int32_t style = STYLE_ORIGINAL;
    while (style < STYLES && !is_in_force(style))
        style++;
    return style;
}

static void take_style(int32_t style) {
    for (size_t i = 0; i < sizeof SWITCHES / sizeof *SWITCHES; i++)
        (void)SettingRows_Set(SWITCHES[i].cfg_key, style >= SWITCHES[i].style ? "1" : "0");
    s_switches_auto_camera = style == STYLE_FREE && !Hosts_Game()->state().auto_camera;
    Pages_Close();
}

static void make_styles(Page *page, int32_t is_first_start) {
    page->title = Words_Phrase(WORD_CHOOSE_CAMERA);
    page->note = Words_Phrase(is_first_start ? WORD_MENU_HINT : WORD_NONE);
    for (int32_t style = 0; style < STYLES; style++)
        Page_Add(page, (PageRow){Words_Phrase(NAMES[style]), .help = Words_Get(HELPS[style]), .about = style,
                                 .choose = take_style});
}

static void put_cursor(void) {
    Pages_PutCursor(present_style() == STYLES ? STYLE_SMOOTH : present_style());
}

void CameraPages_Offer(void) {
    Pages_Interrupt(make_styles, true);
    put_cursor();
}

static void open_styles(int32_t about) {
    Pages_Open(make_styles, about);
    put_cursor();
}

void CameraPages_Make(Page *page, int32_t about) {
    (void)about;
    page->title = Words_Phrase(WORD_CAMERA);
    Page_Add(page, (PageRow){Words_Phrase(WORD_STYLE), Words_Phrase(NAMES[present_style()]),
                             .choose = open_styles});
    Page_Add(page, (PageRow){Words_Phrase(WORD_AUTO_CAMERA),
                             Words_Phrase(Hosts_Game()->state().auto_camera ? WORD_ON : WORD_OFF),
                             .step = switch_auto_camera});
    SettingRows_Add(page, &CAMERA_SETTINGS);
}
