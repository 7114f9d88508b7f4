/* Uses the INI reader, since linking that needs the library's own dependency too. */
#include <CINE/ini_file.h>
#include <stdio.h>

static void on_section(void *user, char *heading, int line) {
    (void)user;
    printf("%d %s\n", line, heading);
}

static void on_entry(void *user, const IniEntry *entry) {
    (void)user;
    printf("%s is %s\n", entry->key, entry->value);
}

int main(void) {
    static const char TEXT[] = "[door]\ncolour = red\n";
    IniHandler handler = {on_section, on_entry, NULL};
    Faults faults = {.file = "text"};
    return !IniFile_Parse(TEXT, sizeof TEXT - 1, &handler, &faults);
}
