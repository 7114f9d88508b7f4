#include "patch/hooks.h"

#include "CINE/ini_file.h"
#include "CINE/scan.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_OUT = 20
};

typedef enum {
    KEY_FILE,
    KEY_FUNCTION,
    KEY_BEFORE,
    KEY_AFTER,
    KEY_AT,
    KEY_FOLLOWING,
    KEY_EVERY,
    KEY_OUT,
    KEY_LINE,
    KEY_COUNT
} Key;

static const char *const KEYS[] = {"file",      "function", "before", "after", "at",
                                   "following", "every",    "out",    "line",  NULL};

/* To the INI reader a semicolon after a space starts a comment, but in a line of code it may end a
 * statement. */
typedef enum {
    NO_SEMICOLON,
    SEMICOLON_ALONE,
    SEMICOLON_THEN_WORDS,
    SEMICOLON_THEN_CODE /* what follows it ends as a statement does */
} Semicolon;

typedef struct {
    Hooks *hooks;
    Faults *faults;
    Hook *hook; /* NULL under any other heading */
    int heading_line;
    int errors;           /* the count at the heading: a hook with a bad key is not also called incomplete */
    int given[KEY_COUNT]; /* the line of each key, or 0 */
    Semicolon semicolon;  /* what followed the hook's `line` */
} Reader;

static bool has_part(const char *path, const char *part) {
    char *padded = Memory_Format("/%s/", path);
    bool found = strstr(padded, part) != NULL;
    free(padded);
    return found;
}

bool Hooks_IsFor(const Hook *hook, const char *path) {
    return hook->file && hook->line && *hook->line && strcmp(hook->file, path) == 0;
}

bool Hooks_IsInnerPath(const char *path) {
    for (const char *c = path; *c; c++)
        if ((unsigned char)*c < ' ' || strchr("\\:\"", *c))
            return false;
    return !has_part(path, "//") && !has_part(path, "/.");
}

bool Hooks_IsCMake(const char *path) {
    const char *name = strrchr(path, '/');
    const char *ending = strrchr(path, '.');
    return Scan_Is(name ? name + 1 : path, "CMakeLists.txt") || (ending && Scan_Is(ending, ".cmake"));
}

bool Hooks_IsEngineHeading(const char *heading) {
    return Scan_Word(&heading, "engine");
}

bool Hooks_IsIdentifier(const char *text) {
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return *text && !text[strspn(text, letters)];
}

/* What is wrong with a hook whose keys are each right, or NULL. */
static const char *what_is_wrong(const Hook *hook, const int *given) {
    int sides = 0;
    for (Key key = KEY_BEFORE; key <= KEY_AT; key++)
        if (given[key])
            sides++;
    if (!hook->file || !hook->line)
        return hook->file ? "lacks its 'line'" : "lacks its 'file'";
    if (sides != 1)
        return "needs exactly one of 'before', 'after' and 'at'";
    if (given[KEY_AT] && (given[KEY_FOLLOWING] || given[KEY_EVERY] || given[KEY_OUT]))
        return "has 'at', so it takes no 'following', 'every' or 'out'";
    if (Hooks_IsCMake(hook->file) && (hook->function || hook->side != HOOK_END))
        return "is in a CMake file, where only 'at = end' works";
    if (hook->function && hook->side == HOOK_TOP)
        return "has 'at = top', which is of a file; in a function it is 'at = start'";
    if (!hook->function && hook->side != HOOK_TOP && hook->side != HOOK_END)
        return "lacks its 'function'";
    char last = hook->line[strlen(hook->line) - 1];
    if (hook->function && hook->line[0] != '#' && last != ';' && last != '}')
        return "has a 'line' that is no whole statement";
    return NULL;
}

static bool ends_a_statement(const char *text) {
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        length--;
    return length > 0 && strchr(";}", text[length - 1]);
}

static Semicolon semicolon_of(const IniEntry *entry) {
    if (!entry->comment)
        return NO_SEMICOLON;
    if (Scan_AtEnd(entry->comment))
        return SEMICOLON_ALONE;
    return ends_a_statement(entry->comment) ? SEMICOLON_THEN_CODE : SEMICOLON_THEN_WORDS;
}

/* Gives a line back the semicolon that ends it. Returns false if there is no telling code from comment. */
static bool settle_semicolon(Hook *hook, Semicolon semicolon) {
    const bool is_directive = hook->line[0] == '#';
    const bool takes_none = Hooks_IsCMake(hook->file) || (is_directive && !strstr(hook->line, "define"));
    if (semicolon == NO_SEMICOLON || takes_none || hook->line[strlen(hook->line) - 1] == ';')
        return true;
    if (semicolon != SEMICOLON_ALONE)
        return semicolon == SEMICOLON_THEN_WORDS && ends_a_statement(hook->line);
    char *whole = Memory_Format("%s;", hook->line);
    free(hook->line);
    hook->line = whole;
    return true;
}

static void finish_hook(Reader *reader) {
    Hook *hook = reader->hook;
    reader->hook = NULL;
    if (!hook || reader->faults->errors != reader->errors)
        return;
    if (hook->file && hook->line && !settle_semicolon(hook, reader->semicolon)) {
        Faults_Error(reader->faults, reader->given[KEY_LINE],
                     "this line would end at '%.60s', since a semicolon after a space starts a comment; "
                     "take that space out, or give the comment a line of its own",
                     hook->line);
        return;
    }
    const char *why = what_is_wrong(hook, reader->given);
    if (why)
        Faults_Error(reader->faults, reader->heading_line, "hook %s %s", hook->name, why);
}

bool Hooks_Has(const Hooks *hooks, const char *name) {
    for (int i = 0; i < hooks->count; i++)
        if (strcmp(hooks->all[i].name, name) == 0)
            return true;
    return false;
}

static void on_section(void *user, char *heading, int line) {
    Reader *reader = user;
    Hooks *hooks = reader->hooks;
    finish_hook(reader);
    const char *name = heading;
    if (Hooks_IsEngineHeading(heading) || Scan_Word(&name, "part"))
        return;
    bool named = Scan_Word(&name, "hook") && !Scan_AtEnd(name);
    name += strspn(name, " \t");
    if (!named) {
        Faults_Error(reader->faults, line, "expected [hook NAME], [engine NAME] or [part NAME], not [%.60s]",
                     heading);
    } else if (hooks->count == MAX_HOOKS) {
        Faults_Error(reader->faults, line, "more than %d hooks", MAX_HOOKS);
    } else if (Hooks_Has(hooks, name)) {
        Faults_Error(reader->faults, line, "there is already a hook named %.60s", name);
    } else {
        hooks->all = Memory_Grow(hooks->all, (size_t)hooks->count, sizeof(Hook));
        *reader = (Reader){hooks, reader->faults, &hooks->all[hooks->count++], line, reader->faults->errors,
                           {0},   NO_SEMICOLON};
        *reader->hook = (Hook){.name = Memory_Format("%s", name)};
    }
}

static const char *set_text(char **field, const char *value, bool valid, const char *expected) {
    free(*field);
    *field = Memory_Format("%s", value);
    return valid ? NULL : expected;
}

static const char *set_identifier(char **field, const char *value) {
    return set_text(field, value, Hooks_IsIdentifier(value), "one identifier");
}

/* Returns what was expected instead, or NULL. */
static const char *set_key(Hook *hook, Key key, const char *value) {
    int32_t number = 0;
    bool valid;
    for (const char *c = value; *c; c++)
        if (*c & 0x80) /* the engine's files have no one encoding */
            return "plain ASCII, with no curly quote or no-break space";
    switch (key) {
    case KEY_FILE:
        return set_text(&hook->file, value, Hooks_IsInnerPath(value),
                        "a path inside the engine's folder, such as SOURCES/OBJECT.CPP");
    case KEY_FUNCTION:
        return set_identifier(&hook->function, value);
    case KEY_BEFORE:
    case KEY_AFTER:
        hook->side = key == KEY_BEFORE ? HOOK_BEFORE : HOOK_AFTER;
        return set_identifier(&hook->anchor, value);
    case KEY_FOLLOWING:
        return set_identifier(&hook->following, value);
    case KEY_AT:
        hook->side = Scan_Is(value, "start") ? HOOK_START : HOOK_END;
        if (Scan_Is(value, "top"))
            hook->side = HOOK_TOP;
        return hook->side != HOOK_END || Scan_Is(value, "end") ? NULL : "start, end or top";
    case KEY_EVERY:
        valid = Scan_Switch(value, &number);
        hook->every = number != 0;
        return valid ? NULL : "yes or no";
    case KEY_OUT:
        valid = Scan_IntegerIn(value, 0, MAX_OUT, &number);
        hook->out = number;
        return valid ? NULL : "a number from 0 to 20";
    default:
        valid = *value && value[strlen(value) - 1] != '\\' && !strstr(value, "//") && !strstr(value, "/*");
        return set_text(&hook->line, value, valid, "one line of code with no comment in it");
    }
}

static void on_entry(void *user, const IniEntry *entry) {
    Reader *reader = user;
    if (!reader->hook)
        return;
    const Key key = (Key)Scan_Among(entry->key, KEYS);
    if (key == KEY_COUNT) {
        Hint hint;
        Faults_Error(reader->faults, entry->line, "a hook has no key '%.60s'%s", entry->key,
                     Hint_Among(&hint, entry->key, KEYS));
        return;
    }
    if (reader->given[key])
        Faults_Error(reader->faults, entry->line, "'%s' was already given on line %d", KEYS[key],
                     reader->given[key]);
    reader->given[key] = entry->line;
    if (key == KEY_LINE)
        reader->semicolon = semicolon_of(entry);
    const char *expected = set_key(reader->hook, key, entry->value);
    if (expected)
        Faults_Error(reader->faults, entry->line, "'%s' takes %s, not '%.60s'", KEYS[key], expected,
                     entry->value);
}

bool Hooks_Parse(Hooks *hooks, const char *text, size_t size, Faults *faults) {
    int errors = faults->errors;
    Reader reader = {.hooks = hooks, .faults = faults};
    IniHandler handler = {on_section, on_entry, &reader};
    IniFile_Parse(text, size, &handler, faults);
    finish_hook(&reader);
    return faults->errors == errors;
}

static void write_key(Blob *text, Key key, const char *value) {
    if (!value)
        return;
    char *line = Memory_Format("%s = %s\n", KEYS[key], value);
    Blob_AddText(text, line);
    free(line);
}

void Hook_Write(const Hook *hook, Blob *text) {
    static const char *const PLACES[] = {[HOOK_START] = "start", [HOOK_END] = "end", [HOOK_TOP] = "top"};
    char *heading = Memory_Format("\n[hook %s]\n", hook->name), *out = Memory_Format("%d", hook->out);
    Blob_AddText(text, heading);
    write_key(text, KEY_FILE, hook->file);
    write_key(text, KEY_FUNCTION, hook->function);
    write_key(text, hook->side == HOOK_BEFORE ? KEY_BEFORE : KEY_AFTER, hook->anchor);
    write_key(text, KEY_AT, PLACES[hook->side]);
    write_key(text, KEY_FOLLOWING, hook->following);
    write_key(text, KEY_EVERY, hook->every ? "yes" : NULL);
    write_key(text, KEY_OUT, hook->out > 0 ? out : NULL);
    write_key(text, KEY_LINE, hook->line);
    free(heading);
    free(out);
}

void Hook_Free(Hook *hook) {
    free(hook->name);
    free(hook->file);
    free(hook->line);
    free(hook->function);
    free(hook->anchor);
    free(hook->following);
}

void Hooks_Free(Hooks *hooks) {
    for (int i = 0; i < hooks->count; i++)
        Hook_Free(&hooks->all[i]);
    free(hooks->all);
    *hooks = (Hooks){NULL, 0};
}
