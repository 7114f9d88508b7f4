/* What lba2.cfg stores of the players' devices and keys. */
#include "CINE/players/players.h"

#include <string.h>

static int32_t player_of(const Setting *setting) {
    return setting->cfg_key[strlen("Player")] - '0';
}

static bool read_device(const Setting *setting, const char *text) {
    int32_t device;
    if (!PlayerDevices_Parse(text, &device))
        return false;
    if (device == PlayerDevices_Chosen(
                      player_of(setting))) /* it stands, although another may hold the device for now */
        return true;
    if (PlayerDevices_Rival(player_of(setting), device))
        return false;
    PlayerDevices_Choose(player_of(setting), device);
    return true;
}

static void write_device(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    PlayerDevices_Format(PlayerDevices_Chosen(player_of(setting)), text);
}

static bool read_keys(const Setting *setting, const char *text) {
    return PlayerKeys_Parse(player_of(setting), text);
}

static void write_keys(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    PlayerKeys_Format(player_of(setting), text);
}

static bool read_buttons(const Setting *setting, const char *text) {
    return PadLayout_Parse(player_of(setting), text);
}

static void write_buttons(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    PadLayout_Format(player_of(setting), text);
}

static const SettingWords BUTTONS = {read_buttons, write_buttons};
static const char BUTTON_CHOICES[] = "usual, or west north south rb lb back stick east in any order";
static const SettingWords DEVICES = {read_device, write_device}, KEYS = {read_keys, write_keys};
static const char DEVICE_CHOICES[] = "keys, auto, or a free pad from pad 1 to pad 8";
static const char KEY_CHOICES[] = "usual, or six or more different scancodes";

static const Setting SETTINGS[] = {
    {NULL, "Player1Device", "What the player holds", "auto", SETTING_WORDS, .words = &DEVICES,
     .choices = DEVICE_CHOICES},
    {NULL, "Player2Device", "What the player holds", "auto", SETTING_WORDS, .words = &DEVICES,
     .choices = DEVICE_CHOICES},
    {NULL, "Player3Device", "What the player holds", "auto", SETTING_WORDS, .words = &DEVICES,
     .choices = DEVICE_CHOICES},
    {NULL, "Player4Device", "What the player holds", "auto", SETTING_WORDS, .words = &DEVICES,
     .choices = DEVICE_CHOICES},
    {NULL, "Player2Keys", "The player's keys", "usual", SETTING_WORDS, .words = &KEYS,
     .choices = KEY_CHOICES},
    {NULL, "Player3Keys", "The player's keys", "usual", SETTING_WORDS, .words = &KEYS,
     .choices = KEY_CHOICES},
    {NULL, "Player4Keys", "The player's keys", "usual", SETTING_WORDS, .words = &KEYS,
     .choices = KEY_CHOICES},
    {NULL, "Player2Buttons", "The buttons of the player's pad", "usual", SETTING_WORDS, .words = &BUTTONS,
     .choices = BUTTON_CHOICES},
    {NULL, "Player3Buttons", "The buttons of the player's pad", "usual", SETTING_WORDS, .words = &BUTTONS,
     .choices = BUTTON_CHOICES},
    {NULL, "Player4Buttons", "The buttons of the player's pad", "usual", SETTING_WORDS, .words = &BUTTONS,
     .choices = BUTTON_CHOICES},
    {NULL, "LastParty", "Who was in when the game was closed", "none", SETTING_WORDS,
     .words = &LAST_PARTY_WORDS, .choices = "none, or pad, keys or out for each of players 2 to 4"},
};

const SettingTable PLAYER_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};
