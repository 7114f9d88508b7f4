#include "CINE/mod_info.h"

#include "CINE/ini_file.h"
#include "CINE/mod_path.h"
#include "CINE/scan.h"
#include "CINE/typed_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

typedef enum {
    IN_OTHER,
    IN_MOD,
    IN_VARIABLES
} Section;

enum {
    KEY_NAME,
    KEY_VERSION,
    KEY_NEEDS,
    KEY_COUNT
};

static const char *const KEYS[] = {"name", "version", "needs", NULL};

typedef struct {
    ModInfo *info;
    Faults *faults;
    Section section;
    int mod_line, key_lines[KEY_COUNT];
    char needs[MOD_NAME_SIZE];
} Reading;

/* ---- Variables ---- */

bool ModInfo_IsVariableName(const char *name) {
    return strspn(name, LETTERS "_") > 0 && !name[strspn(name, LETTERS DIGITS "_")] &&
           strlen(name) < MOD_NAME_SIZE;
}

/* Where it stands, or would stand. */
static int32_t place_of(const ModInfo *info, const char *name) {
    int32_t low = 0, high = info->variable_count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (strcasecmp(info->variables[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t ModInfo_FindVariable(const ModInfo *info, const char *name) {
    const int32_t at = place_of(info, name);
    const bool is_there = at < info->variable_count && strcasecmp(info->variables[at].name, name) == 0;
    return is_there ? VAR_FIRST_NAMED + at : -1;
}

const ModVariable *ModInfo_Variable(const ModInfo *info, int32_t var) {
    return &info->variables[var - VAR_FIRST_NAMED];
}

const char *ModInfo_Hint(const ModInfo *info, const char *name, Hint *hint) {
    Hint_Start(hint, name);
    for (int32_t i = 0; i < info->variable_count; i++)
        Hint_Offer(hint, info->variables[i].name);
    return hint->text;
}

static bool insert(ModInfo *info, const ModVariable *variable) {
    ModVariable *grown = realloc(info->variables, ((size_t)info->variable_count + 1) * sizeof *grown);
    if (!grown)
        return false;
    info->variables = grown;
    const int32_t at = place_of(info, variable->name);
    memmove(grown + at + 1, grown + at, (size_t)(info->variable_count++ - at) * sizeof *grown);
    grown[at] = *variable;
    return true;
}

static void declare(Reading *reading, const char *name, const char *value, int line) {
    ModInfo *info = reading->info;
    ModVariable variable = {.line = line};
    const int32_t earlier = ModInfo_FindVariable(info, name);
    snprintf(variable.name, sizeof variable.name, "%s", name);
    if (!Scan_IntegerIn(value, VAR_LOWEST, VAR_HIGHEST, &variable.value))
        Faults_Error(reading->faults, line, "a variable starts as a whole number from %d to %d, not '%.60s'",
                     VAR_LOWEST, VAR_HIGHEST, value);
    if (!ModInfo_IsVariableName(name))
        Faults_Error(
            reading->faults, line,
            "a variable's name is up to %d of A to Z, digits and _, with no digit first, not '%.60s'",
            MOD_NAME_SIZE - 1, name);
    else if (earlier >= 0)
        Faults_Error(reading->faults, line, "'%s' is already declared on line %d", name,
                     (int)ModInfo_Variable(info, earlier)->line);
    else if (info->variable_count == MOD_MAX_VARIABLES)
        Faults_Error(reading->faults, line, "more than the limit of %d variables", MOD_MAX_VARIABLES);
    else if (!insert(info, &variable))
        Faults_Error(reading->faults, line, "out of memory");
}

/* ---- [mod] ---- */

/* Such as 0.2 or 1.0.3, as one number that sorts them. Returns -1 for anything else. */
static int64_t rank_of(const char *release) {
    enum {
        PARTS = 3,
        PART_LIMIT = 10000
    };
    int64_t rank = 0;
    for (int part = 0; part < PARTS; part++) {
        int32_t number = 0;
        const bool is_given = part == 0 || Scan_Symbol(&release, '.') || Scan_Symbol(&release, ',');
        if (is_given && (!Scan_Decimal(&release, 0, &number) || number < 0 || number >= PART_LIMIT))
            return -1;
        rank = rank * PART_LIMIT + number;
    }
    return Scan_AtEnd(release) ? rank : -1;
}

/* NULL, or what the key takes instead. */
static const char *check_value(int key, const char *value) {
    const bool fits = *value && strlen(value) < MOD_NAME_SIZE;
    if (key == KEY_NAME && (!fits || value[strspn(value, LETTERS DIGITS "_-")]))
        return "up to 40 of A to Z, digits, _ and -";
    if (key == KEY_NEEDS && (!fits || rank_of(value) < 0))
        return "a release of lba2cine, such as " MOD_INFO_RELEASE;
    return fits ? NULL : "a text of up to 40 bytes, such as 1.0";
}

static void set_key(Reading *reading, const char *name, const char *value, int line) {
    char *const targets[KEY_COUNT] = {reading->info->name, reading->info->version, reading->needs};
    Hint hint;
    const int key = Scan_Among(name, KEYS);
    if (key == KEY_COUNT) {
        Faults_Error(reading->faults, line, "[mod] has no key '%.60s'%s", name,
                     *Hint_Among(&hint, name, KEYS) ? hint.text : "; it takes name, version, needs");
        return;
    }
    if (reading->key_lines[key])
        Faults_Error(reading->faults, line, "%s is given twice", KEYS[key]);
    else if (check_value(key, value))
        Faults_Error(reading->faults, line, "%s takes %s, not '%.60s'", KEYS[key], check_value(key, value),
                     value);
    else
        snprintf(targets[key], MOD_NAME_SIZE, "%s", value);
    reading->key_lines[key] = line;
}

/* ---- The file ---- */

static void on_section(void *user, char *heading, int line) {
    Reading *reading = user;
    Hint hint;
    reading->section = Scan_Is(heading, "mod") ? IN_MOD : IN_VARIABLES;
    if (reading->section == IN_MOD) {
        reading->mod_line = line;
    } else if (!Scan_Is(heading, "variables")) {
        reading->section = IN_OTHER;
        Faults_Error(reading->faults, line, "unknown section '%.60s'%s", heading,
                     Hint_Among(&hint, heading, (const char *const[]){"mod", "variables", NULL}));
    }
}

static void on_entry(void *user, const IniEntry *entry) {
    Reading *reading = user;
    char *value = TypedText_Tidy(entry->value);
    TypedText_Unquote(value);
    if (reading->section == IN_MOD)
        set_key(reading, entry->key, value, entry->line);
    else if (reading->section == IN_VARIABLES)
        declare(reading, entry->key, value, entry->line);
}

static Reading read_text(ModInfo *info, const char *text, size_t size, Faults *faults) {
    Reading reading = {.info = info, .faults = faults};
    *info = (ModInfo){.variables = NULL};
    IniFile_Parse(text, size, &(IniHandler){on_section, on_entry, &reading}, faults);
    return reading;
}

/* A mod for a newer release may hold much that this one does not know, so that is all that is said of it. */
bool ModInfo_Parse(ModInfo *info, const char *text, size_t size, Faults *faults) {
    const int errors = faults->errors;
    Faults unheard = {.file = faults->file};
    const Reading reading = read_text(info, text, size, &unheard);
    if (rank_of(reading.needs) > rank_of(MOD_INFO_RELEASE)) {
        Faults_Error(faults, reading.key_lines[KEY_NEEDS],
                     "this mod needs lba2cine %s, and this is " MOD_INFO_RELEASE, reading.needs);
        return false;
    }
    if (unheard.errors || unheard.warnings) {
        ModInfo_Free(info);
        read_text(info, text, size, faults);
    }
    if (!reading.key_lines[KEY_NAME])
        Faults_Error(faults, reading.mod_line, "[mod] needs a name, by which saves will know it");
    return faults->errors == errors;
}

static void note_heading(void *has_one, char *heading, int line) {
    (void)line;
    *(bool *)has_one = *(bool *)has_one || Scan_Is(heading, "mod");
}

static void pass_over(void *user, const IniEntry *entry) {
    (void)user;
    (void)entry;
}

bool ModInfo_IsOne(const char *path) {
    enum {
        MOST_BYTES_SEARCHED = 16 << 20 /* so that one over its limit is refused as what it is */
    };
    bool has_one = false;
    IniFile_Read(path, MOST_BYTES_SEARCHED, &(IniHandler){note_heading, pass_over, &has_one},
                 &(Faults){.file = path});
    return has_one;
}

bool ModInfo_ReadBeside(ModInfo *info, const char *beside, Faults *faults) {
    char path[MOD_PATH_SIZE];
    const char *file = faults->file;
    size_t size;
    *info = (ModInfo){.variables = NULL};
    if (ModPath_Resolve(beside, ModPath_FolderLength(beside), MOD_INFO_FILE, path) || !ModInfo_IsOne(path))
        return true;
    char *text = IniFile_Load(path, MOD_INFO_MAX_BYTES, &size, faults);
    const bool is_fine = text && ModInfo_Parse(info, text, size, faults);
    free(text);
    faults->file = file;
    return is_fine;
}

void ModInfo_Free(ModInfo *info) {
    free(info->variables);
    *info = (ModInfo){.variables = NULL};
}
