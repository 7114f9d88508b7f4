#include "capture/refusals.h"

#include "CINE/commands.h"
#include "CINE/scan.h"
#include "CINE/director.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum {
    LINE_SIZE = 2048
};

/* The engine puts this before each line that its console prints. */
static const char CONSOLE_LINE[] = "[control] ";
/* The bridge writes this, and then the line, after our own answer. */
static const char OUR_REFUSAL[] = "[cine] refused: ";
static const char UNKNOWN_COMMAND[] = "Unknown command: ";
static const char USAGE[] = "Usage: ";
/* We write this, and then the key, for a setting whose value we do not take. */
static const char BAD_SETTING[] = "lba2.cfg: ";

static const char *const STAGE_COMMANDS[] = {"zones", "where"};

/* With no arguments, these list their choices under a line of usage, and that is no refusal. */
static const char *const LISTING_COMMANDS[] = {"give",  "key",           "resolution",
                                               "vsync", "fixedtimestep", "distrib"};

/* Most of the engine's commands refuse with their own name, and then an answer of one of these shapes. */
static const char *const NAMED_REFUSALS[] = {"*: bad *",
                                             "*: unknown *",
                                             "*: want *",
                                             "*: cannot *",
                                             "*: could not *",
                                             "*: too many *",
                                             "*: no video *",
                                             "*: no bits set*",
                                             "*: * out of *range*",
                                             "*: * failed*",
                                             "*: * is not a recording",
                                             "*: not active",
                                             "*: start [path]*"};

/* The others' refusals do not start with the command. */
static const struct {
    const char *command, *answer;
} OTHER_REFUSALS[] = {
    {"audio", "audio *commands:"}, {"load", "Save not found*"},     {"loadbug", "Bug save not found*"},
    {"slide", "Unknown slide*"},   {"distrib", "Unknown distrib*"}, {"distrib", "Out of range*"},
    {"video", "Unknown video*"},   {"loglevel", "Unknown level*"},  {"help", "Unknown help topic*"},
    {"give", "Unknown item*"},     {"give", "Count must*"},         {"give", "That item*"},
    {"give", "Not available*"},    {"savebug", "Not available*"},   {"resolution", "Not available*"},
};

/* The text after `start`, or NULL if it does not start so. */
static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* A star stands for any text, and nothing else is special. Windows has no fnmatch. */
static bool fits(const char *pattern, const char *text) {
    const char *after_star = NULL, *tried = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            tried = text;
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = ++tried;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

static bool same_first_word(const char *a, const char *b) {
    const size_t length = strcspn(a, " \t:");
    return length == strcspn(b, " \t:") && strncmp(a, b, length) == 0;
}

static bool starts_with_one_of(const char *line, const char *const *commands, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (same_first_word(line, commands[i]))
            return true;
    return false;
}

static bool is_our_command(const char *line) {
    for (int i = 0; Commands_At(i); i++)
        if (same_first_word(line, Commands_At(i)->name))
            return true;
    for (int i = 0; Director_Setting(i); i++)
        if (Director_Setting(i)->name && same_first_word(line, Director_Setting(i)->name))
            return true;
    return false;
}

/* The console hands us a line's words with one space between them. */
static bool same_words(const char *a, const char *b) {
    while (*a && *b && same_first_word(a, b)) {
        a += strcspn(a, " \t");
        a += strspn(a, " \t");
        b += strcspn(b, " \t");
        b += strspn(b, " \t");
    }
    return !*a && !*b;
}

/* `audio` prints its help when it is asked to, and also when it does not understand. */
static bool asks_for_audio_help(const char *line) {
    return fits("audio*help", line) || same_words(line, "audio") || same_words(line, "audio sample") ||
           same_words(line, "audio music") || same_words(line, "audio global");
}

/* Whether this answer could be the refusal of this console line. */
static bool refuses(const char *answer, const char *line) {
    const char *rest;
    if (asks_for_audio_help(line))
        return false;
    if ((rest = after(answer, OUR_REFUSAL)) != NULL)
        return same_words(rest, line);
    if ((rest = after(answer, UNKNOWN_COMMAND)) != NULL)
        return same_first_word(rest, line);
    if ((rest = after(answer, USAGE)) != NULL)
        return same_first_word(rest, line) &&
               !starts_with_one_of(line, LISTING_COMMANDS, COUNT(LISTING_COMMANDS));
    for (size_t i = 0; i < COUNT(OTHER_REFUSALS); i++)
        if (same_first_word(line, OTHER_REFUSALS[i].command) && fits(OTHER_REFUSALS[i].answer, answer))
            return true;
    if (!same_first_word(answer, line) || is_our_command(line))
        return false;
    for (size_t i = 0; i < COUNT(NAMED_REFUSALS); i++)
        if (fits(NAMED_REFUSALS[i], answer))
            return true;
    return false;
}

/* An answer that fits no line of the route is left alone: it belongs to a line of a replayed recording. Where
 * it fits several that differ, there is no telling which was refused, so only their command is named. */
static void check_answer(const char *answer, const char *answer_before, const Script *script,
                         Faults *faults) {
    const ScriptStep *first = NULL;
    bool certain = true;
    for (const ScriptStep *step = script->steps; step < script->steps + script->count; step++) {
        if (step->scancode || !refuses(answer, step->line))
            continue;
        if (!first)
            first = step;
        else if (!after(answer, UNKNOWN_COMMAND) && strcmp(first->line, step->line) != 0)
            certain = false;
    }
    const char *why = after(answer, OUR_REFUSAL) ? answer_before : answer;
    if (first && certain)
        Faults_Error(faults, first->source_line, "the engine refused '%s': %s", first->line, why);
    else if (first)
        Faults_Error(faults, 0, "the engine refused one of the '%.*s' lines: %s",
                     (int)strcspn(first->line, " \t"), first->line, why);
}

static void check_setting(const char *answer, const Route *route, Faults *faults) {
    const char *complaint = strstr(answer, BAD_SETTING);
    for (int i = 0; complaint && i < route->setting_count; i++) {
        const char *rest = complaint + strlen(BAD_SETTING);
        if (Scan_Word(&rest, route->settings[i].key) && Scan_Word(&rest, "is"))
            Faults_Error(faults, 0, "a key of [cfg] was refused: %s", complaint + strlen(BAD_SETTING));
    }
}

/* Few lines of a log can be refusals, and only those are held against each line of the route. */
static bool may_be_refusal(const char *answer) {
    bool found = after(answer, OUR_REFUSAL) || after(answer, UNKNOWN_COMMAND) || after(answer, USAGE);
    for (size_t i = 0; !found && i < COUNT(OTHER_REFUSALS); i++)
        found = fits(OTHER_REFUSALS[i].answer, answer);
    for (size_t i = 0; !found && i < COUNT(NAMED_REFUSALS); i++)
        found = fits(NAMED_REFUSALS[i], answer);
    return found;
}

/* One route plays on the stage and in both engines, though not each knows all of its commands. */
static bool is_passed_over(const char *answer, bool patched) {
    const char *command = after(answer, UNKNOWN_COMMAND);
    return command && (starts_with_one_of(command, STAGE_COMMANDS, COUNT(STAGE_COMMANDS)) ||
                       (!patched && is_our_command(command)));
}

/* Without its ending. The rest of an over-long line is passed over. */
static bool read_line(FILE *log, char line[LINE_SIZE]) {
    if (!fgets(line, LINE_SIZE, log))
        return false;
    if (!strchr(line, '\n') && strlen(line) == LINE_SIZE - 1)
        for (int letter = 0; letter != '\n' && letter != EOF;)
            letter = getc(log);
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

bool Refusals_Check(const char *log_path, const Route *route, bool patched, Faults *faults) {
    FILE *log = fopen(log_path, "rb");
    if (!log) {
        Faults_Error(faults, 0, "cannot read %s: %s", log_path, strerror(errno));
        return false;
    }
    const int errors = faults->errors;
    char line[LINE_SIZE], before[FAULT_TEXT_SIZE] = "";
    while (faults->errors < errors + FAULT_MAX_SHOWN && read_line(log, line)) {
        const char *answer = after(line, CONSOLE_LINE) ? after(line, CONSOLE_LINE) : line;
        if (may_be_refusal(answer) && !is_passed_over(answer, patched))
            check_answer(answer, before, &route->script, faults);
        check_setting(answer, route, faults);
        snprintf(before, sizeof before, "%.*s", (int)sizeof before - 1, answer);
    }
    fclose(log);
    return faults->errors == errors;
}
