/* The console's `player`. */
#include "CINE/players/players.h"

#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_KEY_NUMBER = 10
}; /* a single digit names that digit's key */

static bool scan_player(const char **text, int32_t lowest, int32_t *player) {
    if (Scan_Decimal(text, 0, player) && *player >= lowest && *player <= PLAYERS_MAX)
        return true;
    Message_Print("player: expected a player from %d to %d%s", (int)lowest, PLAYERS_MAX,
                  lowest > 1 ? "; player 1 is the hero" : "");
    return false;
}

static bool scan_joined(const char **text, int32_t *player) {
    if (!scan_player(text, 2, player))
        return false;
    if (!Party_Has(*player))
        Message_Print("player: player %d has not joined", (int)*player);
    return Party_Has(*player);
}

static bool scan_buttons(const char **text, uint32_t *buttons) {
    if (PlayerAction_ScanButtons(text, buttons))
        return true;
    Message_Print("player: expected %s, joined by +, or none", PLAYER_ACTION_CHOICES);
    return false;
}

static bool at_end(const char *text) {
    if (!Scan_AtEnd(text))
        Message_Print("player: unexpected '%.40s'", text + strspn(text, " \t"));
    return Scan_AtEnd(text);
}

static void print_keys(int32_t player, int32_t first, int32_t end) {
    char line[300] = "";
    for (int32_t action = first; action < end; action++) {
        const size_t used = strlen(line);
        const int32_t key = PlayerDevices_Key(player, action);
        if (key)
            (void)snprintf(line + used, sizeof line - used, "  %s %.20s", PLAYER_ACTION_LIST[action].name,
                           Hosts_Players()->key_name(key));
    }
    Message_Print("%s", line);
}

static void print_player(int32_t player) {
    char device[DEVICE_TEXT_SIZE] = "no device", place[80] = "";
    const int32_t held = PlayerDevices_Held(player);
    Stance stance;
    if (held != DEVICE_AUTO || player == 1)
        PlayerDevices_Format(held == DEVICE_AUTO ? DEVICE_KEYS : held, device);
    if (Players_Stance(player, &stance))
        (void)snprintf(place, sizeof place, "at %d %d %d beta %d", (int)stance.at.x, (int)stance.at.y,
                       (int)stance.at.z, (int)stance.beta);
    else if (Bodies_WaitsForGround(player))
        (void)snprintf(place, sizeof place, "waiting for safe ground");
    Message_Print("player %d: %s%s, %s", (int)player, device,
                  held > 0 && !Gamepads_IsPlugged(held) ? " (unplugged)" : "", *place ? place : "hidden");
    if (player > 1 && held == DEVICE_KEYS)
        print_keys(player, 0, PLAYER_BASIC_ACTIONS);
    if (player > 1 && held == DEVICE_KEYS && Coop_IsOn())
        print_keys(player, PLAYER_BASIC_ACTIONS, PLAYER_ACTIONS);
}

static bool run_list(const char *text) {
    if (!at_end(text))
        return false;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (Party_Has(player))
            print_player(player);
    return true;
}

static bool run_add(const char *text) {
    int32_t player = Party_NextFree();
    if (!Scan_AtEnd(text) && !(scan_player(&text, 2, &player) && at_end(text)))
        return false;
    if (!player)
        Message_Print("player: there are %d players already", PLAYERS_MAX);
    else if (Party_Has(player))
        Message_Print("player: player %d has joined already", (int)player);
    else
        return Players_Join(player, DEVICE_AUTO);
    return false;
}

static bool run_remove(const char *text) {
    int32_t player;
    if (!scan_joined(&text, &player) || !at_end(text))
        return false;
    Players_Leave(player);
    Message_Log("player %d leaves", (int)player);
    return true;
}

static bool run_input(const char *text) {
    int32_t player, ticks = 1;
    uint32_t buttons;
    if (!scan_joined(&text, &player) || !scan_buttons(&text, &buttons))
        return false;
    if (!Scan_AtEnd(text) && !Scan_IntegerIn(text, 1, INT32_MAX, &ticks)) {
        Message_Print("player: expected a whole number of ticks from 1, not '%.40s'",
                      text + strspn(text, " \t"));
        return false;
    }
    Players_Script(player, buttons, ticks);
    return true;
}

static bool run_hold(const char *text) {
    int32_t player;
    uint32_t buttons;
    if (!scan_joined(&text, &player) || !scan_buttons(&text, &buttons) || !at_end(text))
        return false;
    Players_Hold(player, buttons);
    return true;
}

static bool run_device(const char *text) {
    int32_t player, device;
    char name[DEVICE_TEXT_SIZE];
    if (!scan_player(&text, 1, &player))
        return false;
    if (!PlayerDevices_Parse(text, &device)) {
        Message_Print("player: a device is keys, pad 1 to pad %d, or auto", PADS_MAX);
        return false;
    }
    const int32_t rival = PlayerDevices_Rival(player, device);
    PlayerDevices_Format(device, name);
    if (rival && device == DEVICE_KEYS)
        Message_Print("player: player %d has the same keys; first give player %d others with player bind",
                      (int)rival, (int)player);
    else if (rival)
        Message_Print("player: player %d holds %s; first give them another device", (int)rival, name);
    if (rival)
        return false;
    PlayerDevices_Choose(player, device);
    Message_Print("player %d: %s%s", (int)player, name,
                  device > 0 && !Gamepads_IsPlugged(device) ? " (unplugged)" : "");
    return true;
}

static int32_t key_named(const char *text) {
    char name[PLAYER_TEXT_SIZE];
    int32_t key;
    if (Scan_IntegerIn(text, FIRST_KEY_NUMBER, PLAYER_LAST_KEY, &key))
        return key;
    (void)snprintf(name, sizeof name, "%s", text + strspn(text, " \t"));
    for (char *end = name + strlen(name); end > name && Scan_AtEnd(end - 1);)
        *--end = '\0';
    key = Hosts_Players()->key_named(name);
    return key <= PLAYER_LAST_KEY ? key : 0;
}

/* Players who are not on the keys all have the usual ones in reserve, which is no claim to them. */
static int32_t owner_of(int32_t key, int32_t player, int32_t action) {
    for (int32_t other = 2; other <= PLAYERS_MAX; other++) {
        const int32_t use = PlayerKeys_Find(other, key);
        if (!PlayerKeys_Claims(other, key) || (other == player && use == action))
            continue;
        if (other == player || PlayerDevices_Held(other) == DEVICE_KEYS ||
            key != PLAYER_ACTION_LIST[use].usual_key)
            return other;
    }
    return 0;
}

bool Players_Bind(int32_t player, int32_t action, int32_t key) {
    const PlayerHost *host = Hosts_Players();
    const int32_t owner = owner_of(key, player, action);
    if (owner) {
        Message_Print("player: %s is player %d's key for %s", host->key_name(key), (int)owner,
                      PLAYER_ACTION_LIST[PlayerKeys_Find(owner, key)].name);
        return false;
    }
    if (player == 1 ? !host->bind_hero_key(PLAYER_ACTION_LIST[action].button, key) : host->is_game_key(key)) {
        Message_Print("player: the game uses %s already", host->key_name(key));
        return false;
    }
    if (player > 1)
        PlayerKeys_Set(player, action, key);
    Message_Print("player %d: %s is %s", (int)player, PLAYER_ACTION_LIST[action].name, host->key_name(key));
    return true;
}

static bool run_bind(const char *text) {
    int32_t player;
    if (!scan_player(&text, 1, &player))
        return false;
    const int32_t action = PlayerAction_Scan(&text), key = key_named(text);
    if (action < 0)
        Message_Print("player: an action is %s", PLAYER_ACTION_CHOICES);
    else if (player == 1 && action >= PLAYER_DIRECTIONS)
        Message_Print("player: only the hero's up, down, left and right are bound here; the rest are in the "
                      "game's options");
    else if (!key)
        Message_Print("player: no key is called '%.40s'", text + strspn(text, " \t"));
    else
        return Players_Bind(player, action, key);
    return false;
}

bool Players_Command(const char *rest) {
    static const struct {
        const char *name;
        bool (*run)(const char *text);
    } VERBS[] = {
        {"add", run_add},
        {"remove", run_remove},
        {"input", run_input},
        {"hold", run_hold},
        {"device", run_device},
        {"bind", run_bind},
        {"list", run_list},
    };
    if (!Hosts_Players()) {
        Message_Print("player: there are no local players here");
        return false;
    }
    for (size_t verb = 0; verb < sizeof VERBS / sizeof *VERBS; verb++)
        if (Scan_Word(&rest, VERBS[verb].name))
            return VERBS[verb].run(rest);
    if (Scan_AtEnd(rest))
        return run_list(rest);
    Message_Print("player: expected add, remove, input, hold, device, bind or list, not '%.40s'", rest);
    return false;
}
