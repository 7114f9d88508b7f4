#include "play/png_file.h"

#include "common/files.h"
#include "png/png_writer.h"

#include <stdio.h>

bool PngFile_MayWrite(const char *path) {
    if (!Files_IsForeign(path, PNG_WRITER_MARK))
        return true;
    fprintf(stderr,
            "%s: this is not known to be a screenshot of ours, so it is left as it is; name another file\n",
            path);
    return false;
}

bool PngFile_Write(const char *path, CinePicture frame) {
    if (!PngFile_MayWrite(path))
        return false;
    Blob file = PngWriter_Encode(frame);
    if (!file.data)
        fprintf(stderr, "%s: libpng could not encode the picture\n", path);
    const bool ok = file.data && (Files_WriteOutput(path, file.data, file.size) || Files_Complain(path));
    Blob_Free(&file);
    return ok;
}
