#include "CINE/commands.h"

#include "CINE/director.h"
#include "CINE/mods/mods.h"
#include "CINE/replay_setup.h"
#include "CINE/scan.h"
#include "CINE/split/split.h"

#include <string.h>

/* not in blend { */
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
     "split [auto | off | grid COLS ROWS | horizontal COLS ROWS AUX | vertical COLS ROWS AUX | voronoi | "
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

static bool run_command(const CineCommand *command, const char *rest) {
    Director_PassOnNews();
    const bool is_fine = command->run(rest);
    Director_PassOnNews();
    return is_fine;
}
/* } not in blend */

static bool run_setting(const Setting *setting, const char *rest) {
    char text[SETTING_TEXT_SIZE];
    Director_PassOnNews(); /* not in blend */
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
    Director_PassOnNews(); /* not in blend */
    return true;
}

bool Commands_Run(const char *line) {
    /* not in blend { */
    const CineCommand *command;
    for (int i = 0; (command = Commands_At(i)) != NULL; i++)
        if (Scan_Word(&line, command->name))
            return run_command(command, line + strspn(line, " \t"));
    /* } not in blend */
    const Setting *setting;
    for (int i = 0; (setting = Director_Setting(i)) != NULL; i++)
        if (setting->name && Scan_Word(&line, setting->name))
            return run_setting(setting, line + strspn(line, " \t"));
    Message_Print("unknown command '%.60s'", line);
    return false;
}
