/* A console variable or a key of lba2.cfg. Each part of the director has a table of its own, and the director
 * lists the tables. All values travel as text, so that a bad one can be refused. */
#ifndef CINE_SETTINGS_H
#define CINE_SETTINGS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SETTING_TEXT_SIZE = 256
}; /* the engine's cfg holds 255 bytes a value */

typedef enum {
    SETTING_SWITCH, /* a bool */
    /* not in blend { */
    SETTING_PATH, /* SETTING_TEXT_SIZE chars */
    /* } not in blend */
    SETTING_NUMBER, /* an int32_t from `low` to `high` */
    SETTING_WORDS   /* anything else, which `words` reads and writes */
} SettingKind;

typedef struct Setting Setting;

typedef struct {
    bool (*read)(const Setting *setting, const char *text); /* changes nothing for a bad value */
    void (*write)(const Setting *setting, char text[SETTING_TEXT_SIZE]);
} SettingWords;

struct Setting {
    const char *name;    /* in the console; NULL if a command sets it */
    const char *cfg_key; /* NULL if it is not stored */
    const char *label;
    const char *initial;
    SettingKind kind;
    void *value;
    int32_t low, high;
    const SettingWords *words;
    const char *choices;                      /* completes "expected ..."; a switch needs none */
    void (*on_typed)(const Setting *setting); /* after the console has changed or shown it; may be NULL */
    /* 0.1 stored every default. Where that has changed since, this is the old one; otherwise NULL. */
    const char *default_of_0_1;
};

/* Every cfg since those of 0.1 has this key. */
#define SETTINGS_VERSION_KEY "CineCfgVersion"
#define SETTINGS_VERSION "2"

typedef struct {
    const Setting *rows;
    size_t count;
} SettingTable;

/* Returns false, changing nothing, for a bad value. */
bool Setting_Set(const Setting *setting, const char *text);
void Setting_Format(const Setting *setting, char text[SETTING_TEXT_SIZE]);
const char *Setting_Choices(const Setting *setting);
/* Takes a stored value, or for NULL the default. A bad one gets the default and a warning. */
void Setting_Load(const Setting *setting, const char *stored);
/* The same from a cfg of 0.1, whose default nobody chose: that becomes today's. */
void Setting_LoadOld(const Setting *setting, const char *stored);

#endif
