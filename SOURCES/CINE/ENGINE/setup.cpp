#include "CINE/ENGINE/setup.h"

#include "CINE/ENGINE/cutscene/host.h"
#include "CINE/ENGINE/game.h"
#include "CINE/ENGINE/players/host.h"
#include "CINE/ENGINE/ui/author.h"

extern "C" {
#include "CINE/commands.h"
}

void CineSetup_Start(void) {
    if (Hosts_Game())
        return;
    CineHosts hosts = CineHosts();
    hosts.game = CineGame_Host();
    /* not in blend { */
    hosts.players = CinePlayers_Host();
    hosts.cutscenes = CineCutscene_Host();
    hosts.author = CineAuthor_Host();
    /* } not in blend */
    Director_Start(hosts);
    SDL_SetPointerProperty(SDL_GetGlobalProperties(), FRAME_INFO_PROPERTY,
                           const_cast<FrameInfo *>(FrameInfo_Get()));
    /* A capture finds this by name. With its address given out, link-time optimisation cannot fold it
     * away. */
    SDL_SetPointerProperty(SDL_GetGlobalProperties(), "lba2cine.console",
                           reinterpret_cast<void *>(Console_Execute));
}

/* The console splits a line at spaces and knows no quotes, so this joins it again. */
static void CineSetup_RunLine(int argc, const char *argv[]) {
    char line[2 * SETTING_TEXT_SIZE] = "";
    for (int i = 0; i < argc; i++) {
        SDL_strlcat(line, i ? " " : "", sizeof line);
        SDL_strlcat(line, argv[i], sizeof line);
    }
    if (!Commands_Run(line)) /* `lba2cine capture` looks for this in the engine's output */
        fprintf(stderr, "[cine] refused: %s\n", line);
}

/* The engine's cvars hold only integers and cannot refuse a word, so each variable is a command. A cvar
 * beside it makes `varlist` show it; a space before that one's name keeps it from being completed twice. */
static void CineSetup_RegisterSetting(const Setting *setting) {
    static int unused_value;
    Console_RegisterCommandEx(setting->name, CineSetup_RunLine, setting->label, Setting_Choices(setting),
                              NULL);
    char *listed; /* the console keeps it to the end */
    if (SDL_asprintf(&listed, " %s", setting->name) > 0)
        Console_RegisterCvar(listed, &unused_value, CONSOLE_CVAR_INT, setting->label);
}

void Cine_RegisterConsole(void) {
    CineSetup_Start();
    /* not in blend { */
    for (int i = 0; Commands_At(i); i++)
        Console_RegisterCommandEx(Commands_At(i)->name, CineSetup_RunLine, Commands_At(i)->help,
                                  Commands_At(i)->usage, NULL);
    /* } not in blend */
    for (int i = 0; Director_Setting(i); i++)
        if (Director_Setting(i)->name)
            CineSetup_RegisterSetting(Director_Setting(i));
}

/* not in blend { */
/* So that a player finds where mods go. The game runs as well without it. */
static void CineSetup_MakeModFolder(const char *user_dir) {
    char path[ADELINE_MAX_PATH + sizeof "/cine"];
    SDL_snprintf(path, sizeof path, "%s/cine", user_dir);
    if (user_dir[0])
        SDL_CreateDirectory(path);
}

void Cine_SaveNameChosen(void) {
    SavePath_Mend(GamePathname, ADELINE_MAX_PATH);
}
/* } not in blend */

void Cine_ReadConfig(void) {
    CineSetup_Start();
    CineSetup_MakeModFolder(CineGame_FindUserDir()); /* not in blend */
    void (*const load)(const Setting *, const char *) =
        DefFileBufferReadString(SETTINGS_VERSION_KEY) ? Setting_Load : Setting_LoadOld;
    for (int i = 0; Director_Setting(i); i++)
        if (Director_Setting(i)->cfg_key)
            load(Director_Setting(i), DefFileBufferReadString(Director_Setting(i)->cfg_key));
}

void Cine_WriteConfig(void) {
    CineSetup_Start();
    DefFileBufferWriteString(SETTINGS_VERSION_KEY, SETTINGS_VERSION);
    for (int i = 0; Director_Setting(i); i++) {
        const Setting *setting = Director_Setting(i);
        char text[SETTING_TEXT_SIZE];
        Setting_Format(setting, text);
        if (setting->cfg_key)
            DefFileBufferWriteString(setting->cfg_key, text);
    }
}
