#include "CINE/players/pad_layout.h"

#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

enum {
    BUTTONS = 8
};

static const struct {
    const char *name;
    uint32_t bit;
} USUAL[BUTTONS] = {
    {"west", PLAYER_RUN},
    {"north", PLAYER_REGROUP},
    {"south", PLAYER_SEARCH},
    {"rb", PLAYER_THROW},
    {"lb", PLAYER_BEHAVIOUR},
    {"back", PLAYER_WEAPON},
    {"stick", PLAYER_DODGE},
    {"east", PAD_RECENTRE},
};

static int32_t s_buttons[PLAYERS_MAX + 1][BUTTONS]; /* for each job; both count along USUAL */

void PadLayout_Reset(void) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        (void)PadLayout_Parse(player, "usual");
}

static int32_t index_of(uint32_t bit) {
    int32_t index = 0;
    while (index < BUTTONS && USUAL[index].bit != bit)
        index++;
    return index;
}

uint32_t PadLayout_ButtonFor(int32_t player, uint32_t job) {
    return index_of(job) < BUTTONS ? USUAL[s_buttons[player][index_of(job)]].bit : job;
}

bool PadLayout_Bind(int32_t player, uint32_t job, uint32_t button) {
    int32_t *buttons = s_buttons[player];
    const int32_t own = index_of(job), wanted = index_of(button);
    if (own == BUTTONS || wanted == BUTTONS)
        return false;
    for (int32_t other = 0; other < BUTTONS; other++)
        if (buttons[other] == wanted)
            buttons[other] = buttons[own];
    buttons[own] = wanted;
    return true;
}

uint32_t PadLayout_Apply(int32_t player, uint32_t buttons) {
    uint32_t jobs = buttons;
    for (int32_t job = 0; job < BUTTONS; job++)
        jobs = buttons & USUAL[s_buttons[player][job]].bit ? jobs | USUAL[job].bit : jobs & ~USUAL[job].bit;
    return jobs;
}

bool PadLayout_Parse(int32_t player, const char *text) {
    const bool is_usual = Scan_Word(&text, "usual");
    int32_t parsed[BUTTONS];
    bool is_taken[BUTTONS] = {false};
    for (int32_t job = 0; job < BUTTONS; job++) {
        int32_t button = 0;
        while (button < BUTTONS && (is_taken[button] || !(is_usual || Scan_Word(&text, USUAL[button].name))))
            button++;
        if (button == BUTTONS)
            return false;
        is_taken[parsed[job] = button] = true;
    }
    if (!Scan_AtEnd(text))
        return false;
    memcpy(s_buttons[player], parsed, sizeof parsed);
    return true;
}

void PadLayout_Format(int32_t player, char text[PAD_LAYOUT_TEXT_SIZE]) {
    bool is_usual = true;
    int used = 0;
    for (int32_t job = 0; job < BUTTONS; job++) {
        is_usual = is_usual && s_buttons[player][job] == job;
        used += snprintf(text + used, (size_t)(PAD_LAYOUT_TEXT_SIZE - used), "%s%s", job ? " " : "",
                         USUAL[s_buttons[player][job]].name);
    }
    if (is_usual)
        (void)snprintf(text, PAD_LAYOUT_TEXT_SIZE, "usual");
}
