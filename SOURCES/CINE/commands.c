#include "CINE/commands.h"

#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/mod_rules.h"
#include "CINE/cutscene.h"
#include "CINE/scan.h"
#include "CINE/split.h"
#include "CINE/vars.h"
#include "CINE/version.h"

#include <string.h>

static void print_pose(void) {
    const CamPose pose = Director_ShownAsShot();
    if (!Director_Host()->state().outdoors) {
        Director_Print("0 = camera modify to=%d,%d,%d", (int)pose.at.x, (int)pose.at.y, (int)pose.at.z);
        return;
    }
    Director_Print("0 = camera modify to=%d,%d,%d alpha=%d beta=%d gamma=%d distance=%d", (int)pose.at.x,
                   (int)pose.at.y, (int)pose.at.z, (int)Angle_Wrap(pose.alpha), (int)Angle_Wrap(pose.beta),
                   (int)Angle_Wrap(pose.gamma), (int)pose.distance);
}

static int run_cine(const char *rest) {
    if (Scan_Is(rest, "version")) {
        Director_Print("%s", Cine_Version());
        return 1;
    }
    if (Scan_Is(rest, "pose")) {
        print_pose();
        return 1;
    }
    const int rules_fine = !Scan_Is(rest, "reload") || ModRules_Reload();
    return Cutscene_Command(rest) && rules_fine;
}

static const CineCommand COMMANDS[] = {
    {"cine", "cine play NAME | stop | skip | pause | seek SECONDS | reload | list | pose | version",
     "Cutscene timelines from the mod folder", run_cine},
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

static void say_what_it_needs(const CineVar *var) {
    const CineVars *vars = Vars_Get();
    const int waits = (var->value == &vars->blend && vars->blend && !vars->blend_classic) ||
                      (var->value == &vars->free_camera && vars->free_camera);
    if (waits && !Director_Host()->state().auto_camera)
        Director_Print("%s works on the Auto camera, which is off: it needs cam_follow 1", var->name);
}

static int run_var(const CineVar *var, const char *rest) {
    char text[VAR_TEXT_SIZE];
    const int taken = Scan_AtEnd(rest) || var->set(var, rest);
    var->get(var, text);
    if (!taken) {
        Director_Print("%s stays %s: expected %s, not '%.40s'", var->name, text, var->choices, rest);
        return 0;
    }
    Director_Print("%s = %s", var->name, text);
    say_what_it_needs(var);
    return 1;
}

int Commands_Run(const char *line) {
    const CineCommand *command;
    const CineVar *var;
    for (int i = 0; (command = Commands_At(i)) != NULL; i++)
        if (Scan_Word(&line, command->name))
            return command->run(line + strspn(line, " \t"));
    for (int i = 0; (var = Vars_At(i)) != NULL; i++)
        if (var->name && Scan_Word(&line, var->name))
            return run_var(var, line + strspn(line, " \t"));
    Director_Print("unknown command '%.60s'", line);
    return 0;
}
