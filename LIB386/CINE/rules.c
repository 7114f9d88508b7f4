#include "CINE/rules.h"

#include "CINE/blend.h"
#include "CINE/ini_file.h"
#include "CINE/scan.h"
#include "CINE/typed_text.h"

#include <stdlib.h>

/* The keys of one way stand in the order of RuleWay. */
typedef enum {
    KEY_IN,
    KEY_OUT,
    KEY_IN_EASE,
    KEY_OUT_EASE,
    KEY_EASE
} RuleKey;

static const char *const KEYS[] = {"in", "out", "in_ease", "out_ease", "ease", NULL};

typedef struct {
    BlendRules *rules;
    BlendRule *open; /* NULL under a faulty heading */
    Faults *faults;
} Reader;

static bool gives(const BlendRule *rule, unsigned key) {
    return (rule->given >> key & 1) != 0;
}

static const BlendRule *find(const BlendRules *rules, int32_t cube, int32_t zone) {
    for (int i = 0; i < rules->count; i++)
        if (rules->rule[i].cube == cube && rules->rule[i].zone == zone)
            return &rules->rule[i];
    return NULL;
}

static bool scan_index(const char **text, const char *word, int32_t *index) {
    return Scan_Word(text, word) && Scan_Decimal(text, 0, index) && *index >= 0 && *index <= RULES_MAX_INDEX;
}

static void read_heading(void *user, char *heading, int line) {
    Reader *reader = user;
    BlendRule rule = {.zone = RULE_WHOLE_CUBE, .line = line};
    const char *text = heading;
    const BlendRule *twin;
    reader->open = NULL;
    if (!scan_index(&text, "cube", &rule.cube) ||
        !(Scan_AtEnd(text) || scan_index(&text, "zone", &rule.zone)) || !Scan_AtEnd(text)) {
        Faults_Error(reader->faults, line,
                     "[%.60s] should be [cube N] or [cube N zone N], with N from 0 to %d", heading,
                     RULES_MAX_INDEX);
    } else if ((twin = find(reader->rules, rule.cube, rule.zone)) != NULL) {
        Faults_Error(reader->faults, line, "[%.60s] is already on line %d", heading, twin->line);
    } else if (reader->rules->count == RULES_MAX) {
        Faults_Error(reader->faults, line, "more than %d rules", RULES_MAX);
    } else {
        reader->open = &reader->rules->rule[reader->rules->count++];
        *reader->open = rule;
    }
}

static void read_length(Reader *reader, const IniEntry *entry, BlendStyle *style) {
    if (Scan_Is(entry->value, "cut"))
        style->frames = 0;
    else if (!Scan_IntegerIn(entry->value, 0, BLEND_MAX_FRAMES, &style->frames))
        Faults_Error(reader->faults, entry->line, "%s = '%.60s': expected cut, or whole frames from 0 to %d",
                     entry->key, entry->value, BLEND_MAX_FRAMES);
}

static void read_ease(Reader *reader, const IniEntry *entry, unsigned key) {
    Ease ease;
    if (!Ease_Parse(entry->value, &ease)) {
        Faults_Error(reader->faults, entry->line, "%s = '%.60s': expected %s", entry->key, entry->value,
                     EASE_CHOICES);
        return;
    }
    for (unsigned way = RULE_IN; way <= RULE_OUT; way++)
        if (key == KEY_IN_EASE + way || (key == KEY_EASE && !gives(reader->open, KEY_IN_EASE + way)))
            reader->open->style[way].ease = ease;
}

static void read_entry(void *user, const IniEntry *typed) {
    const IniEntry tidy = {typed->key, TypedText_Tidy(typed->value), NULL, typed->line}, *entry = &tidy;
    Reader *reader = user;
    const unsigned key = (unsigned)Scan_Among(entry->key, KEYS);
    Hint hint;
    TypedText_Unquote(entry->value);
    if (!KEYS[key]) {
        Faults_Error(reader->faults, entry->line, "unknown key '%.60s'%s", entry->key,
                     Hint_Among(&hint, entry->key, KEYS));
    } else if (reader->open && gives(reader->open, key)) {
        Faults_Error(reader->faults, entry->line, "'%s' is given twice in this section", KEYS[key]);
    } else if (reader->open) {
        reader->open->given |= 1u << key;
        if (key <= KEY_OUT)
            read_length(reader, entry, &reader->open->style[key]);
        else
            read_ease(reader, entry, key);
    }
}

bool BlendRules_Parse(BlendRules *rules, const char *text, size_t size, Faults *faults) {
    Reader reader = {rules, NULL, faults};
    const IniHandler handler = {read_heading, read_entry, &reader};
    rules->count = 0;
    return IniFile_Parse(text, size, &handler, faults);
}

bool BlendRules_Read(BlendRules *rules, const char *path, Faults *faults) {
    size_t size;
    char *text = IniFile_Load(path, RULES_MAX_BYTES, &size, faults);
    const bool read = text && BlendRules_Parse(rules, text, size, faults);
    free(text);
    return read;
}

static bool lay_over(const BlendRule *rule, RuleWay way, BlendStyle *style) {
    if (!rule)
        return false;
    if (gives(rule, KEY_EASE) || gives(rule, KEY_IN_EASE + (unsigned)way))
        style->ease = rule->style[way].ease;
    if (gives(rule, way))
        style->frames = rule->style[way].frames;
    return gives(rule, way);
}

bool BlendRules_Apply(const BlendRules *rules, int32_t cube, int32_t zone, RuleWay way, BlendStyle *style) {
    const bool by_cube = lay_over(find(rules, cube, RULE_WHOLE_CUBE), way, style);
    return lay_over(find(rules, cube, zone), way, style) || by_cube;
}
