#include "CINE/ui/insert_act.h"

#include "CINE/mod_path.h"
#include "CINE/whole_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where the line after that one starts, or the end of the text. Lines count from 1. */
static const char *after_line(const char *text, int32_t line) {
    for (int32_t i = 0; i < line && *text; i++) {
        text += strcspn(text, "\r\n");
        text += strncmp(text, "\r\n", 2) == 0 ? 2 : *text ? 1
                                                          : 0;
    }
    return text;
}

static const char *line_ending(const char *text) {
    text += strcspn(text, "\r\n");
    if (*text != '\r')
        return "\n";
    return text[1] == '\n' ? "\r\n" : "\r";
}

/* The first line with an act after that line; 0 if there is none. */
static int32_t act_line_after(const Timeline *timeline, int32_t line) {
    int32_t next = 0;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++)
        if (act->line > line && (!next || act->line < next))
            next = act->line;
    return next;
}

/* The line after which one of that time goes; 0 for a timeline with none. */
static int32_t line_to_follow(const Timeline *timeline, const char *text, int32_t time) {
    int32_t last_due = 0, last = 0;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        last = act->line > last ? act->line : last;
        last_due = act->time <= time && act->line > last_due ? act->line : last_due;
    }
    const int32_t next = act_line_after(timeline, last_due);
    const char *next_text = after_line(text, next - 1);
    if (!next || !isdigit((unsigned char)next_text[strspn(next_text, " \t")]))
        return last;
    return last_due ? last_due : next - 1;
}

static char *with_line(const char *text, int32_t after, const char *act) {
    const char *ending = line_ending(text), *rest = after ? after_line(text, after) : text + strlen(text);
    const bool is_line_open = rest > text && !strchr("\r\n", rest[-1]);
    const size_t size = strlen(text) + strlen(act) + sizeof "\r\n[timeline]\r\n\r\n";
    char *result = malloc(size);
    if (result)
        snprintf(result, size, "%.*s%s%s%s%s%s%s", (int)(rest - text), text, is_line_open ? ending : "",
                 after ? "" : "[timeline]", after ? "" : ending, act, ending, rest);
    return result;
}

/* Warnings are left to the reading that follows the save. */
static bool parse(Timeline *timeline, const char *text, size_t size, Faults *faults) {
    if (Timeline_Parse(timeline, text, size, &(Faults){.file = faults->file}))
        return true;
    Timeline_Free(timeline);
    return Timeline_Parse(timeline, text, size, faults);
}

char *InsertAct_InText(const char *text, size_t size, const ShotLine *line, Faults *faults) {
    Timeline timeline;
    const bool is_fine = parse(&timeline, text, size, faults);
    char *result = is_fine ? with_line(text, line_to_follow(&timeline, text, line->time), line->text) : NULL;
    Timeline_Free(&timeline);
    if (!result)
        return NULL;
    const bool still_is = parse(&timeline, result, strlen(result), faults);
    Timeline_Free(&timeline);
    if (still_is)
        return result;
    free(result);
    return NULL;
}

static bool write_text(const char *path, const char *mode, const char *text) {
    FILE *file = fopen(path, mode);
    const bool is_written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && is_written;
}

/* The file is written in place, so that it keeps its owner and its links. Until that has worked, a whole copy
 * lies beside it. */
static bool replace_text(const char *path, const char *text, Faults *faults) {
    char copy[MOD_PATH_SIZE + sizeof ".writing"];
    snprintf(copy, sizeof copy, "%s.writing", path);
    FILE *in_the_way = fopen(copy, "rb");
    if (in_the_way) {
        fclose(in_the_way);
        Faults_Error(faults, 0, "a copy of it, whose name ends in .writing, is in the way");
        return false;
    }
    if (!write_text(path, "ab", "") || !write_text(copy, "wb", text)) {
        Faults_Error(faults, 0, "cannot be written: %s", strerror(errno));
        remove(copy);
        return false;
    }
    if (!write_text(path, "r+b", text)) {
        Faults_Error(faults, 0, "writing it failed: %s. Its text is in the copy whose name ends in .writing",
                     strerror(errno));
        return false;
    }
    remove(copy);
    return true;
}

bool InsertAct_InFile(const char *path, const ShotLine *line, Faults *faults) {
    size_t size;
    const char *why;
    char *text = WholeFile_Read(path, TIMELINE_MAX_BYTES, &size, &why);
    if (!text)
        Faults_Error(faults, 0, "%s", why);
    char *changed = text ? InsertAct_InText(text, size, line, faults) : NULL;
    const bool is_done = changed && replace_text(path, changed, faults);
    free(changed);
    free(text);
    return is_done;
}
