#include "CINE/commands.h"

#include "CINE/director.h"
#include "CINE/mods/mods.h"
#include "CINE/replay_setup.h"
#include "CINE/scan.h"
#include "CINE/split/split.h"

#include <string.h>

static bool run_cine(const char *rest) {
    if (Scan_Is(rest, "version")) {
        Message_Print("%s", Cine_Version());
        return true;
    }
    if (UiCommand_Takes(rest))
        return UiCommand_Run(rest);
    if (Scan_Word(&rest, "setup"))
        return ReplaySetup_Read(rest);
    const bool are_mods_fine = !Scan_Is(rest, "reload") || Mods_Reload();
    return CutsceneCommand_Run(rest) && are_mods_fine;
}

static const CineCommand COMMANDS[] = {
    {"cine", CINE_USAGE, "Cutscene timelines from the mod folder", run_cine},
    {"split",
     "split [off | grid COLS ROWS | horizontal COLS ROWS AUX | vertical COLS ROWS AUX | voronoi | "
     "margin PIXELS | follow VIEW ACTOR]",
     "Split the screen, or list its views", Split_Command},
    {"player",
     "player [add | remove N | input N FLAGS TICKS | hold N FLAGS | device N keys | device N pad K | "
     "device N auto | bind N ACTION KEY]",
     "Local players 2 to 4", Players_Command},
};

const CineCommand *Commands_At(int index) {
    return index < (int)(sizeof COMMANDS / sizeof *COMMANDS) ? &COMMANDS[index] : NULL;
}

static bool run_setting(const Setting *setting, const char *rest) {
    char text[SETTING_TEXT_SIZE];
    const bool taken = Scan_AtEnd(rest) || Setting_Set(setting, rest);
    Setting_Format(setting, text);
    if (!taken) {
        Message_Print("%s stays %s: expected %s, not '%.40s'", setting->name, text, Setting_Choices(setting),
                      rest);
        return false;
    }
    Message_Print("%s = %s", setting->name, text);
    if (setting->on_typed)
        setting->on_typed(setting);
    return true;
}

static bool run_line(const char *line) {
    const CineCommand *command;
    const Setting *setting;
    for (int i = 0; (command = Commands_At(i)) != NULL; i++)
        if (Scan_Word(&line, command->name))
            return command->run(line + strspn(line, " \t"));
    for (int i = 0; (setting = Director_Setting(i)) != NULL; i++)
        if (setting->name && Scan_Word(&line, setting->name))
            return run_setting(setting, line + strspn(line, " \t"));
    Message_Print("unknown command '%.60s'", line);
    return false;
}

bool Commands_Run(const char *line) {
    Director_PassOnNews();
    const bool is_fine = run_line(line);
    Director_PassOnNews();
    return is_fine;
}
