/* Prints what reading an INI file gives. Like the bridge, it has a destructor, which needs libstdc++. */
extern "C" {
#include "CINE/ini_file.h"
#include "CINE/core/core.h"
}

#include <stdio.h>

struct VersionAtEnd {
    ~VersionAtEnd() {
        puts(Cine_Version());
    }
};

static void on_section(void *, char *heading, int) {
    printf("read %s\n", heading);
}

int main() {
    static const char TEXT[] = "[door]\n";
    const VersionAtEnd version = {};
    IniHandler handler = {};
    Faults faults = {};
    handler.section = on_section;
    faults.file = "text";
    if (!IniFile_Parse(TEXT, sizeof TEXT - 1, &handler, &faults))
        puts("refused");
}
