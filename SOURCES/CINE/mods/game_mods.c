#include "CINE/mods/game_mods.h"

#include "CINE/mods/mods_off.h"

#include <stdio.h>
#include <string.h>

static ModFolder s_mods;
static char s_dir[SETTING_TEXT_SIZE]; /* the cine_dir that they came from */
static uint32_t s_readings;
static void (*s_listener)(const char *message);

static char s_chosen_dir[SETTING_TEXT_SIZE];

static const Setting SETTINGS[] = {
    {"cine_dir", "CineDir", "The mod folder; a relative one is in the user folder", "cine", SETTING_PATH,
     s_chosen_dir, .choices = "a folder, in at most 255 bytes"},
};

const SettingTable MOD_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};

const char *Mods_Folder(void) {
    static char path[4096 + SETTING_TEXT_SIZE];
    const char *dir = s_chosen_dir, *base = Hosts_Game()->user_dir;
    if (strchr("/\\", dir[0]) || dir[1] == ':' || !base[0])
        return dir;
    snprintf(path, sizeof path, "%s%s%s", base, strchr("/\\", base[strlen(base) - 1]) ? "" : "/", dir);
    return path;
}

static const char *from_mod_folder(const char *message) {
    const char *folder = Mods_Folder();
    const size_t length = strlen(folder);
    return strncmp(message, folder, length) == 0 && message[length] == '/' ? message + length + 1 : message;
}

static void log_fault(void *user, const char *message) {
    const char *shortened = from_mod_folder(message);
    (void)user;
    Hosts_Game()->log(shortened);
    if (s_listener)
        s_listener(shortened);
}

void Mods_ListenToFaults(void (*listener)(const char *message)) {
    s_listener = listener;
}

Faults Mods_Faults(const char *file) {
    return (Faults){log_fault, NULL, file, 0, 0};
}

void Mods_Reset(void) {
    ModFolder_Free(&s_mods);
    ModsOff_Forget();
    s_dir[0] = '\0';
}

static void keep_last_good_rules(ModRulesFile *fresh) {
    for (int32_t i = 0; i < s_mods.rules_count && !fresh->rules; i++) {
        if (strcmp(s_mods.rules_files[i].path, fresh->path) == 0) {
            fresh->rules = s_mods.rules_files[i].rules;
            s_mods.rules_files[i].rules = NULL;
        }
    }
}

bool Mods_Reload(void) {
    Faults faults = Mods_Faults(NULL);
    ModFolder fresh;
    char folder[sizeof s_dir + 4096]; /* Mods_Folder writes its text anew with each message */
    snprintf(folder, sizeof folder, "%s", Mods_Folder());
    memcpy(s_dir, s_chosen_dir, sizeof s_dir);
    ModsOff_Read();
    const bool is_fine = ModFolder_ReadChosen(&fresh, folder, ModsOff_Has, &faults);
    for (int32_t i = 0; i < fresh.rules_count; i++)
        keep_last_good_rules(&fresh.rules_files[i]);
    ModFolder_Free(&s_mods);
    s_mods = fresh;
    s_readings++;
    return is_fine;
}

const ModFolder *Mods_Get(void) {
    if (strcmp(s_dir, s_chosen_dir) != 0)
        Mods_Reload();
    return &s_mods;
}

uint32_t Mods_Readings(void) {
    return s_readings;
}

/* The scenes at the top of the folder are no mod that can be switched. NULL past the last. */
static const Mod *listed_mod(int32_t index) {
    const ModFolder *mods = Mods_Get();
    index += mods->mod_count > 0 && !*mods->mods[0]->folder;
    return index >= 0 && index < mods->mod_count ? mods->mods[index] : NULL;
}

bool Mods_Entry(int32_t index, ModEntry *entry) {
    const Mod *mod = listed_mod(index);
    if (mod)
        *entry = (ModEntry){mod->folder, !mod->is_off, mod->fault ? from_mod_folder(mod->fault) : ""};
    return mod != NULL;
}

void Mods_Switch(int32_t index, bool is_on) {
    const Mod *mod = listed_mod(index);
    if (mod && ModsOff_Set(mod->folder, !is_on))
        Mods_Reload();
}
