#include "capture/index.h"

#include "CINE/scan.h"
#include "CINE/whole_file.h"
#include "capture/digest.h"
#include "common/files.h"
#include "common/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define INDEX_TITLE "lba2cine capture"

enum {
    INDEX_VERSION = 1
};
enum {
    INDEX_MAX_BYTES = 1 << 29
};
enum {
    HASH_DIGITS = 16
};

enum {
    COLUMN_FRAME,
    COLUMN_TICK,
    COLUMN_HASH,
    COLUMN_CHANGE,
    COLUMN_CONTROLLER,
    COLUMN_SHOWN,
    COLUMN_BLENDING,
    COLUMN_REASON,
    COLUMNS
};

const char *const INDEX_FACT_NAMES[INDEX_FACTS] = {"route", "source",       "step",
                                                   "size",  "architecture", "sound"};

static const char *const SHOWS_NAMES[SHOWS_KINDS] = {"-", "game", "views", "overlay", "both"};

void Index_WriteHead(FILE *out, const IndexHead *head) {
    fprintf(out, INDEX_TITLE " %d\n", INDEX_VERSION);
    for (int i = 0; i < INDEX_FACTS; i++)
        fprintf(out, "%s %s\n", INDEX_FACT_NAMES[i], head->facts[i]);
    fputs("# frame tick hash change controller shown blending reason\n", out);
}

static void write_number(FILE *out, int64_t number) {
    if (number == INDEX_UNKNOWN)
        fputs(" -", out);
    else
        fprintf(out, " %" PRId64, number);
}

static void write_pose(FILE *out, bool known, CamPose pose) {
    if (known)
        fprintf(out, " %d,%d,%d,%d,%d,%d,%d", pose.at.x, pose.at.y, pose.at.z, pose.alpha, pose.beta,
                pose.gamma, pose.distance);
    else
        fputs(" -", out);
}

void Index_WriteShows(FILE *out, IndexShows shows) {
    fprintf(out, "# shows %s\n", SHOWS_NAMES[shows]);
}

void Index_WriteFrame(FILE *out, int32_t number, const IndexFrame *frame) {
    fprintf(out, "%d", number);
    write_number(out, frame->tick);
    fprintf(out, " %016" PRIx64 " %d.%03d", frame->hash, frame->change / DIGEST_CHANGE_UNIT,
            frame->change % DIGEST_CHANGE_UNIT);
    write_pose(out, frame->has_controller, frame->controller);
    write_pose(out, frame->has_shown, frame->shown);
    write_number(out, frame->has_shown ? frame->blending : INDEX_UNKNOWN);
    fprintf(out, " %s\n", frame->reason[0] ? frame->reason : "-");
}

void Index_WriteEnd(FILE *out, int32_t count, const IndexEnd *end) {
    fputs("# end frames draws replay-checked replay-mismatch\nend", out);
    write_number(out, count);
    write_number(out, end->draws);
    write_number(out, end->replay_checked);
    write_number(out, end->replay_mismatch);
    fputc('\n', out);
}

typedef struct {
    char *rest;
    int line;
    char *words[COLUMNS + 1];
    int count; /* of words; one more than COLUMNS stands for too many */
    IndexShows shows;
    IndexNotes *notes;
} Lines;

/* Returns false for a line that is no comment. */
static bool take_comment(Lines *lines, const char *text) {
    if (!Scan_Symbol(&text, '#'))
        return false;
    IndexNotes_Read(lines->notes, text);
    if (Scan_Word(&text, "shows"))
        for (IndexShows shows = 0; shows < SHOWS_KINDS; shows++)
            if (Scan_Is(text, SHOWS_NAMES[shows]))
                lines->shows = shows;
    return true;
}

/* Moves to the next line that is neither empty nor a comment. Returns its count of words, or 0 at the end. */
static int next_line(Lines *lines) {
    for (lines->count = 0; !lines->count && *lines->rest; lines->line++) {
        char *text = lines->rest, *place = NULL;
        lines->rest += strcspn(text, "\n");
        if (*lines->rest)
            *lines->rest++ = '\0';
        if (take_comment(lines, text))
            continue;
        for (char *word; lines->count <= COLUMNS && (word = strtok_r(text, " \t\r", &place)); text = NULL)
            lines->words[lines->count++] = word;
    }
    return lines->count;
}

static bool read_number(const char *word, int64_t most, int64_t *number) {
    char *end;
    *number = INDEX_UNKNOWN;
    if (!strcmp(word, "-"))
        return true;
    *number = strtoll(word, &end, 10);
    return !*end && *number >= 0 && *number <= most;
}

static bool read_pose(const char *word, bool *known, CamPose *pose) {
    int32_t *values[] = {&pose->at.x, &pose->at.y,  &pose->at.z,    &pose->alpha,
                         &pose->beta, &pose->gamma, &pose->distance};
    *known = strcmp(word, "-") != 0;
    for (int i = 0; *known && i < 7; i++)
        if ((i && !Scan_Symbol(&word, ',')) || !Scan_Decimal(&word, 0, values[i]))
            return false;
    return !*known || Scan_AtEnd(word);
}

static bool read_frame(char *const *words, IndexFrame *frame) {
    const char *hash = words[COLUMN_HASH], *change = words[COLUMN_CHANGE], *reason = words[COLUMN_REASON];
    int64_t tick, blending;
    *frame = (IndexFrame){.hash = strtoull(hash, NULL, 16)};
    if (!read_number(words[COLUMN_TICK], INT32_MAX, &tick) ||
        !read_number(words[COLUMN_BLENDING], 1, &blending))
        return false;
    frame->tick = (int32_t)tick;
    frame->blending = blending == 1;
    return strspn(hash, "0123456789abcdefABCDEF") == HASH_DIGITS && !hash[HASH_DIGITS] &&
           Scan_Decimal(&change, 3, &frame->change) && Scan_AtEnd(change) && frame->change >= 0 &&
           read_pose(words[COLUMN_CONTROLLER], &frame->has_controller, &frame->controller) &&
           read_pose(words[COLUMN_SHOWN], &frame->has_shown, &frame->shown) &&
           (!strcmp(reason, "-") ||
            snprintf(frame->reason, sizeof frame->reason, "%s", reason) < (int)sizeof frame->reason);
}

static bool refuse(Faults *faults, int line, const char *why) {
    Faults_Error(faults, line, "%s", why);
    return false;
}

static bool read_head(Lines *lines, IndexHead *head, Faults *faults) {
    int32_t version;
    if (next_line(lines) != 3 || !Scan_Is(lines->words[0], "lba2cine") ||
        !Scan_Is(lines->words[1], "capture"))
        return refuse(faults, lines->line, "not a capture's index, which starts with '" INDEX_TITLE " 1'");
    if (!Scan_IntegerIn(lines->words[2], INDEX_VERSION, INDEX_VERSION, &version))
        return refuse(faults, lines->line, "this lba2cine reads captures of version 1 only");
    for (int i = 0; i < INDEX_FACTS; i++)
        if (next_line(lines) != 2 || !Scan_Is(lines->words[0], INDEX_FACT_NAMES[i]) ||
            snprintf(head->facts[i], sizeof head->facts[i], "%s", lines->words[1]) >=
                (int)sizeof head->facts[i]) {
            Faults_Error(faults, lines->line,
                         "expected '%s' and one word; the capture is cut short or damaged",
                         INDEX_FACT_NAMES[i]);
            return false;
        }
    return true;
}

static bool read_end(Lines *lines, Index *index, Faults *faults) {
    int64_t count;
    IndexEnd *end = &index->end;
    if (lines->count != 5 || !read_number(lines->words[1], INT32_MAX, &count) ||
        !read_number(lines->words[2], UINT32_MAX, &end->draws) ||
        !read_number(lines->words[3], INT32_MAX, &end->replay_checked) ||
        !read_number(lines->words[4], INT32_MAX, &end->replay_mismatch))
        return refuse(faults, lines->line, "the 'end' line is cut short or damaged");
    if (count != index->count || !count)
        return refuse(faults, lines->line, "frames are missing: the capture is cut short or damaged");
    return !next_line(lines) || refuse(faults, lines->line, "text after the 'end' line");
}

bool Index_Parse(Index *index, char *text, size_t size, Faults *faults) {
    static const char BOM[] = "\xEF\xBB\xBF";
    Lines lines = {.rest = text + (strncmp(text, BOM, strlen(BOM)) ? 0 : strlen(BOM)),
                   .notes = &index->notes};
    *index = (Index){.end = INDEX_END_UNKNOWN};
    if (strlen(text) != size)
        return refuse(faults, 0, "not a capture's index, which is plain text");
    if (!read_head(&lines, &index->head, faults))
        return false;
    for (int32_t number; next_line(&lines); index->count++) {
        if (Scan_Is(lines.words[0], "end"))
            return read_end(&lines, index, faults);
        index->frames = Memory_Grow(index->frames, (size_t)index->count, sizeof *index->frames);
        if (lines.count != COLUMNS ||
            !Scan_IntegerIn(lines.words[COLUMN_FRAME], index->count, index->count, &number) ||
            !read_frame(lines.words, &index->frames[index->count])) {
            Faults_Error(faults, lines.line, "expected frame %d; the capture is cut short or damaged",
                         index->count);
            return false;
        }
        index->frames[index->count].shows = lines.shows;
    }
    return refuse(faults, lines.line, "the capture is cut short: it has no 'end' line");
}

bool Index_IsOne(const char *path) {
    char line[32] = "";
    FILE *file = Files_IsFile(path) ? fopen(path, "rb") : NULL;
    const bool found = file && fgets(line, sizeof line, file) && strstr(line, INDEX_TITLE);
    if (file)
        fclose(file);
    return found;
}

bool Index_Read(Index *index, const char *path, Faults *faults) {
    size_t size;
    const char *why;
    *index = (Index){.end = INDEX_END_UNKNOWN};
    faults->file = path;
    char *text = WholeFile_Read(path, INDEX_MAX_BYTES, &size, &why);
    const bool ok = text ? Index_Parse(index, text, size, faults) : refuse(faults, 0, why);
    free(text);
    return ok;
}

bool Index_ReadCapture(Index *index, const char *named, Faults *faults) {
    if (!Files_IsFolder(named))
        return Index_Read(index, named, faults);
    char *path = Files_Join(named, INDEX_NAME);
    *index = (Index){.end = INDEX_END_UNKNOWN};
    faults->file = named;
    const bool ok =
        Files_IsFile(path)
            ? Index_Read(index, path, faults)
            : refuse(faults, 0, "no " INDEX_NAME " here: this is not a capture, or its run did not finish");
    faults->file = named;
    free(path);
    return ok;
}

void Index_Free(Index *index) {
    IndexNotes_Free(&index->notes);
    free(index->frames);
    *index = (Index){.end = INDEX_END_UNKNOWN};
}
