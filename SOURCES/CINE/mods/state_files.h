/* A save has no room for our state. So each distinct state is a small file beside the saves, and the save
 * holds that file's number in two game variables. The number then follows the save through a rename, a copy,
 * a clover and a stock engine. A file is never changed once it is written. */
#ifndef CINE_STATE_FILES_H
#define CINE_STATE_FILES_H
#include <stdbool.h>
#include <stdint.h>

#define STATE_FOLDER_NAME "cine-state"

enum {
    STATE_NONE = -1, /* in place of a number */
    STATE_VAR_PAIRS = 4
};

/* The first variable of each pair that may hold the number, in order of choice. The retail game uses none of
 * them. The later pairs are for a game in which a mod has written the earlier ones. */
extern const int32_t STATE_VARS[STATE_VAR_PAIRS];

/* The values carry a mark, so that they are not mistaken for those of a mod. */
void StateFiles_Encode(int32_t number, int32_t values[2]);
/* STATE_NONE if the values are not ours. */
int32_t StateFiles_Decode(const int32_t values[2]);

/* Finds or writes the file for this text, in a folder that exists. Returns its number, or STATE_NONE with
 * the cause in errno. */
int32_t StateFiles_Store(const char *folder, const char *text);
/* The text, for free(), or NULL. */
char *StateFiles_Load(const char *folder, int32_t number);

#endif
