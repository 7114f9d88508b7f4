#include "CINE/ui/ui_command.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/scan.h"
#include "CINE/ui/desk.h"
#include "CINE/ui/toolbox.h"
#include "CINE/ui/editor.h"
#include "CINE/ui/numbers.h"

#include <stddef.h>

static bool edit(const char *rest) {
    if (Scan_AtEnd(rest) && Editor_IsOpen()) {
        Toolbox_StopFlying();
        Editor_Close();
        return true;
    }
    if (Scan_AtEnd(rest)) {
        Message_Print("cine edit takes the name of a scene; cine list has them");
        return false;
    }
    const char *path = CutsceneCommand_Find(rest);
    if (!path)
        return false;
    Saves_CatchUp();
    Toolbox_StopFlying();
    return Editor_Open(path);
}

static bool fly(const char *rest) {
    (void)rest;
    Toolbox_ToggleFlying();
    return true;
}

static bool menu(const char *rest) {
    (void)rest;
    Desk_OpenMenu();
    return true;
}

static bool labels(const char *rest) {
    int32_t shown;
    if (!Scan_Switch(rest, &shown)) {
        Message_Print("cine labels takes 0 or 1");
        return false;
    }
    Toolbox_ShowLabels(shown != 0);
    return true;
}

static bool pose(const char *rest) {
    (void)rest;
    Toolbox_CopyShot();
    return true;
}

enum {
    TAKES_MORE = 1,
    NEEDS_GAME = 2,
    TAKES_KEYS = 4 /* and the game's time, which a recording would not replay */
};

typedef struct {
    const char *word;
    bool (*run)(const char *rest);
    unsigned traits;
} Form;

static const Form FORMS[] = {
    {"edit", edit, TAKES_MORE | NEEDS_GAME | TAKES_KEYS},
    {"fly", fly, NEEDS_GAME | TAKES_KEYS},
    {"menu", menu, NEEDS_GAME | TAKES_KEYS},
    {"actors", Numbers_ListActors, NEEDS_GAME},
    {"anim", Numbers_TryAnim, TAKES_MORE | NEEDS_GAME},
    {"labels", labels, TAKES_MORE | NEEDS_GAME},
    {"pose", pose, 0},
};

static const Form *find_form(const char **line) {
    for (const Form *form = FORMS; form < FORMS + sizeof FORMS / sizeof *FORMS; form++)
        if (Scan_Word(line, form->word))
            return form;
    return NULL;
}

bool UiCommand_Takes(const char *line) {
    return find_form(&line) != NULL;
}

bool UiCommand_Run(const char *line) {
    const Form *form = find_form(&line);
    if (!form)
        return false;
    if (!(form->traits & TAKES_MORE) && !Scan_AtEnd(line))
        Message_Print("cine %s takes nothing more", form->word);
    else if ((form->traits & NEEDS_GAME) && !Hosts_Author())
        Message_Print("cine %s works only in the game", form->word);
    else if ((form->traits & NEEDS_GAME) &&
             (!Hosts_Cutscene()->has_actor(0) || Hosts_Cutscene()->is_hero_dead()))
        Message_Print("cine %s needs a game under way", form->word);
    else if ((form->traits & TAKES_KEYS) && Recording_Mode() != MODE_LIVE)
        Message_Print("cine %s cannot be used in a recording", form->word);
    else
        return form->run(line);
    return false;
}
