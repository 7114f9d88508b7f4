/* A mod's mod.ini: the name by which saves know it, the release that it needs, and its variables. */
#ifndef CINE_MOD_INFO_H
#define CINE_MOD_INFO_H
#include "CINE/condition.h"
#include "CINE/faults.h"

#define MOD_INFO_FILE "mod.ini"
/* The newest that `needs` may name. */
#define MOD_INFO_RELEASE "0.2"

enum {
    MOD_INFO_MAX_BYTES = 256 << 10,
    MOD_MAX_VARIABLES = 1024,
    MOD_NAME_SIZE = 41 /* of a mod, a version and a variable */
};

typedef struct {
    char name[MOD_NAME_SIZE];
    int32_t value; /* in a new game */
    int32_t line;
} ModVariable;

typedef struct { /* all zero is a mod without the file */
    char name[MOD_NAME_SIZE], version[MOD_NAME_SIZE];
    ModVariable *variables; /* in the order of the alphabet */
    int32_t variable_count;
} ModInfo;

/* Whether the file has a [mod] section. Without one it is a timeline, whatever its name. */
bool ModInfo_IsOne(const char *path);
/* Both return true if there was no error. Call ModInfo_Free either way. */
bool ModInfo_Parse(ModInfo *info, const char *text, size_t size, Faults *faults);
/* Reads the one in the folder of the file `beside`, if there is one. */
bool ModInfo_ReadBeside(ModInfo *info, const char *beside, Faults *faults);
void ModInfo_Free(ModInfo *info);

/* Letters, digits and _, with no digit first. */
bool ModInfo_IsVariableName(const char *name);
/* Its number as a timeline has it, or -1. Letter case is ignored. */
int32_t ModInfo_FindVariable(const ModInfo *info, const char *name);
/* For such a number. */
const ModVariable *ModInfo_Variable(const ModInfo *info, int32_t var);
/* Offers the nearest name. Returns hint->text. */
const char *ModInfo_Hint(const ModInfo *info, const char *name, Hint *hint);

#endif
