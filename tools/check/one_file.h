/* `check FILE`: finds what the file is, and the mod that it belongs to. */
#ifndef CINE_CHECK_ONE_FILE_H
#define CINE_CHECK_ONE_FILE_H
#include "check/checked_mod.h"

/* `open` is the mod of the scenes before, so that a row of them has its story read once. It starts as all
 * zero, and is for CheckedMod_Close at the end. */
void OneFile_Check(Checker *checker, const char *path, CheckedMod *open);

#endif
