#include "CINE/core/save_path.h"

#include <string.h>
#include <windows.h>

static char *last_part(char *path) {
    char *part = path;
    for (char *letter = path; *letter; letter++)
        if (*letter == '/' || *letter == '\\')
            part = letter + 1;
    return part;
}

/* The one that a program without our manifest has. */
static UINT legacy_code_page(void) {
    DWORD page = CP_ACP;
    GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER, (WCHAR *)&page,
                   sizeof page / sizeof(WCHAR));
    return page;
}

void SavePath_Mend(char *path, size_t size) {
    char *name = last_part(path), utf8[3 * MAX_PATH];
    WCHAR wide[MAX_PATH];
    if (GetACP() != CP_UTF8 || MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name, -1, NULL, 0) > 0)
        return;
    if (!MultiByteToWideChar(legacy_code_page(), 0, name, -1, wide, MAX_PATH))
        return;
    const size_t needed = (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, -1, utf8, sizeof utf8, NULL, NULL);
    if (needed <= size - (size_t)(name - path))
        memcpy(name, utf8, needed);
}
