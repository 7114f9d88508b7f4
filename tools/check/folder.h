/* `check FOLDER`: one mod, or a mod folder with many. */
#ifndef CINE_CHECK_FOLDER_H
#define CINE_CHECK_FOLDER_H
#include "check/checker.h"

void Folder_Check(Checker *checker, const char *path);

#endif
