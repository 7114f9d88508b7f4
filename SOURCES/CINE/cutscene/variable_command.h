/* Private to command.c: `cine vars`, `cine set` and `cine answer`. Each takes what follows its word, and
 * returns false after saying what was wrong. */
#ifndef CINE_VARIABLE_COMMAND_H
#define CINE_VARIABLE_COMMAND_H
#include <stdbool.h>

bool VariableCommand_List(const char *rest);
bool VariableCommand_Set(const char *rest);
bool VariableCommand_Answer(const char *rest);

#endif
