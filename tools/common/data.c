#include "common/data.h"

#include "common/files.h"
#include "common/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PATH = 4096
};

/* A build folder names its checkout in a file, so that no builder's path goes into the program. */
static char *checkout_of(const char *program_folder) {
    char *note = Files_Join(program_folder, "lba2cine.checkout");
    char *checkout = Files_Read(note, LONGEST_PATH, NULL);
    free(note);
    if (checkout)
        checkout[strcspn(checkout, "\r\n")] = '\0';
    return checkout;
}

char *Data_Path(const char *name) {
    char *program = System_ProgramPath();
    char *beside = Files_Parent(program ? program : "");
    char *folder = checkout_of(beside);
    if (!folder)
        folder = Files_Join(beside, CINE_DATA_FROM_PROGRAM);
    char *path = NULL;
    if (Files_IsFolder(folder))
        path = Files_Join(folder, name);
    else
        fprintf(stderr, "%s: lba2cine's own files are not here; install or build it again\n", folder);
    free(folder);
    free(beside);
    free(program);
    return path;
}
