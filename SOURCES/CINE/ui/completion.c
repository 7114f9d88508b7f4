#include "CINE/ui/completion.h"

#include "CINE/mods/mods.h"
#include "CINE/scan.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_LISTED = 12
};

static void keep_common_start(char *addition, const char *other) {
    size_t length = 0;
    while (addition[length] &&
           tolower((unsigned char)addition[length]) == tolower((unsigned char)other[length]))
        length++;
    while (length > 0 && (addition[length] & 0xC0) == 0x80) /* within a UTF-8 character */
        length--;
    addition[length] = '\0';
}

void Completion_Of(const char *line, char *addition, size_t size) {
    addition[0] = '\0';
    if (!Scan_Word(&line, "cine") || !(Scan_Word(&line, "play") || Scan_Word(&line, "edit")) || *line != ' ')
        return;
    const char *typed = line + strspn(line, " ");
    const size_t length = strlen(typed);
    const ModFolder *mods = Mods_Get();
    char listed[FAULT_TEXT_SIZE] = "";
    int32_t count = 0;
    for (const ModCutscene *each = mods->cutscenes; each < mods->cutscenes + mods->cutscene_count; each++) {
        if (strncasecmp(each->name, typed, length) != 0)
            continue;
        if (count++ == 0)
            snprintf(addition, size, "%s", each->name + length);
        keep_common_start(addition, each->name + length);
        if (count <= MOST_LISTED)
            snprintf(listed + strlen(listed), sizeof listed - strlen(listed), "%s  ", each->name);
    }
    if (count > MOST_LISTED)
        Message_Print("%sand %d more", listed, (int)count - MOST_LISTED);
    else if (count > 1)
        Message_Print("%s", listed);
}
