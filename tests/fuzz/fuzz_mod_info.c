/* Whatever mod.ini holds, each variable that was read can be found, and fits into a save. */
#include "CINE/mod_info.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void ignore(void *user, const char *message) {
    (void)user;
    if (strchr(message, '\n'))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Faults faults = {ignore, NULL, MOD_INFO_FILE, 0, 0};
    ModInfo info;
    Hint hint;
    const bool is_fine = ModInfo_Parse(&info, (const char *)data, size, &faults);
    if (is_fine != (faults.errors == 0) || (is_fine && !*info.name) || strpbrk(info.name, " ./\\=\"") ||
        info.variable_count > MOD_MAX_VARIABLES)
        abort();
    for (int32_t var = VAR_FIRST_NAMED; var < VAR_FIRST_NAMED + info.variable_count; var++) {
        const ModVariable *variable = ModInfo_Variable(&info, var);
        if (!ModInfo_IsVariableName(variable->name) || ModInfo_FindVariable(&info, variable->name) != var ||
            (is_fine && (variable->value < VAR_LOWEST || variable->value > VAR_HIGHEST)))
            abort();
    }
    ModInfo_Hint(&info, "payd", &hint);
    ModInfo_Free(&info);
    return 0;
}
