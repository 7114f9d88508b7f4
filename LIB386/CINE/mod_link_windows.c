#include "CINE/mod_path.h"

#include <windows.h>

/* Links and junctions are the reparse points that stand for another name. OneDrive's placeholders and
 * compressed files are reparse points too, but lead nowhere. One whose kind cannot be read counts as a
 * link. */
bool ModPath_IsLink(const char *path) {
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return false;
    const HANDLE file =
        CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                    FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return true;
    FILE_ATTRIBUTE_TAG_INFO info;
    const bool has_tag =
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, &info, sizeof info) && info.ReparseTag != 0;
    CloseHandle(file);
    return !has_tag || IsReparseTagNameSurrogate(info.ReparseTag);
}
