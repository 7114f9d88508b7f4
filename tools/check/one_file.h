/* `check FILE`: finds what the file is, and the mod that it belongs to. */
#ifndef CINE_CHECK_ONE_FILE_H
#define CINE_CHECK_ONE_FILE_H
#include "check/checker.h"

void OneFile_Check(Checker *checker, const char *path);

#endif
