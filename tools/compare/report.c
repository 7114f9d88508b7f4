#include "compare/report.h"

#include "capture/digest.h"
#include "capture/frame_png.h"
#include "common/blob.h"
#include "common/files.h"
#include "common/memory.h"
#include "compare/plot.h"
#include "png/png_writer.h"

#include <stdlib.h>
#include <string.h>

/* As many as --keep takes; it also keeps the page small enough to open. */
enum {
    MOST_RANGES_SHOWN = RANGES_MAX
};
enum {
    NO_FRAME = -1
};
enum {
    MARK_MARGIN = 6
};

static const char PAGE_START[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n" REPORT_MARK "\n<style>\n"
    "body{font:15px/1.45 system-ui,sans-serif;color:#1c2128;background:#fff;max-width:1240px;margin:2em auto;"
    "padding:0 1em}\n"
    "h3{font-size:1em;margin:1.2em 0 .2em}pre{background:#f3f5f7;padding:1em;overflow:auto;max-height:20em}\n"
    "th,td{text-align:left;padding:.15em 2em .15em 0}.differs{background:#fdf0c8}\n"
    ".a{color:#b8500a;stroke:#d9690f}.b{color:#0b5cad;stroke:#0b5cad}\n"
    "polyline{fill:none;stroke-width:1.3}polyline.a{stroke-width:3;opacity:.6}\n"
    ".box{fill:none;stroke:#b9c0c8}.band{fill:#fdf0c8}text{font-size:11px;fill:#57606a;text-anchor:middle}"
    ".y{text-anchor:end}\n"
    ".trio{display:grid;grid-template-columns:repeat(3,1fr);gap:8px}figure{margin:0}img{width:100%}\n"
    "</style>\n";

static void write_text(FILE *out, const char *text) {
    for (; *text; text++)
        if (strchr("<>&\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
}

static void write_base64(FILE *out, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

static void write_figure(FILE *out, CinePicture picture, const char *style, const char *caption) {
    Blob file = PngWriter_Encode(picture);
    fprintf(out, "<figure><img alt=\"%s\" src=\"data:image/png;base64,", caption);
    write_base64(out, file.data, file.size);
    fprintf(out, "\"><figcaption class=\"%s\">%s</figcaption></figure>\n", style, caption);
    Blob_Free(&file);
}

typedef struct {
    int32_t count;
    int32_t left, top, right, bottom; /* inclusive */
} Changed;

/* Grey where the two agree, and a red that grows with the difference where they do not. */
static uint32_t difference_colour(uint32_t a, uint32_t b) {
    uint32_t most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t gap = (uint32_t)abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        most = gap > most ? gap : most;
    }
    return most ? (128 + most / 2) << 16 | (most * 3 / 4) << 8 : ((a >> 8 & 255) / 3) * 0x010101;
}

/* Draws over `a`. */
static Changed draw_difference(CinePicture a, CinePicture b) {
    Changed changed = {0, a.w, a.h, -1, -1};
    for (int32_t y = 0; y < a.h; y++)
        for (int32_t x = 0; x < a.w; x++) {
            uint32_t *pixel = &a.pixels[y * a.stride + x];
            if (*pixel != b.pixels[y * b.stride + x])
                changed =
                    (Changed){changed.count + 1, x < changed.left ? x : changed.left,
                              y < changed.top ? y : changed.top, x > changed.right ? x : changed.right, y};
            *pixel = difference_colour(*pixel, b.pixels[y * b.stride + x]);
        }
    return changed;
}

/* A lone pixel would be lost in the scaled picture without a frame around it. */
static void draw_mark(CinePicture picture, Changed changed) {
    for (int32_t y = 0; y < picture.h; y++)
        for (int32_t x = 0; x < picture.w; x++) {
            const int32_t across = x < changed.left ? changed.left - x : x - changed.right;
            const int32_t down = y < changed.top ? changed.top - y : y - changed.bottom;
            const int32_t away = across > down ? across : down;
            if (away == MARK_MARGIN || away == MARK_MARGIN + 1)
                picture.pixels[y * picture.stride + x] = 0x00E0FF;
        }
}

/* A kept frame counts only if it is the one that the index hashed. */
static CinePicture read_frame(const Index *index, const char *folder, int32_t frame) {
    CinePicture picture = FramePng_Read(folder, frame);
    Digest digest = {0};
    if (picture.pixels)
        Digest_Next(&digest, picture);
    if (digest.hash == index->frames[frame].hash)
        return picture;
    free(picture.pixels);
    return (CinePicture){0};
}

static void write_pictures(FILE *out, const Comparison *comparison, const char *const folders[2],
                           int32_t frame) {
    const CinePicture a = read_frame(comparison->sides[0], folders[0], frame);
    const CinePicture b = read_frame(comparison->sides[1], folders[1], frame);
    if (!a.pixels || !b.pixels) {
        fprintf(out, "<p>A kept picture of frame %d is damaged, or is not the one in its index.</p>\n",
                frame);
    } else {
        fputs("<div class=\"trio\">\n", out);
        write_figure(out, a, "a", "A");
        write_figure(out, b, "b", "B");
        if (a.w == b.w && a.h == b.h) {
            const Changed changed = draw_difference(a, b);
            char *caption = Memory_Format("Frame %d: %d %s, in x %d-%d, y %d-%d", frame, changed.count,
                                          changed.count == 1 ? "pixel differs" : "pixels differ",
                                          changed.left, changed.right, changed.top, changed.bottom);
            draw_mark(a, changed);
            write_figure(out, a, "", caption);
            free(caption);
        }
        fputs("</div>\n", out);
    }
    free(a.pixels);
    free(b.pixels);
}

static bool was_kept(const char *folder, int32_t frame) {
    char *path = FramePng_Path(folder, frame);
    const bool kept = Files_IsFile(path);
    free(path);
    return kept;
}

static int32_t first_kept(const char *const folders[2], int32_t first, int32_t last) {
    for (int32_t frame = first; frame <= last; frame++)
        if (was_kept(folders[0], frame) && was_kept(folders[1], frame))
            return frame;
    return NO_FRAME;
}

static void write_range(FILE *out, const Comparison *comparison, const char *const folders[2], Range range,
                        Blob *wanted) {
    const int32_t counts[2] = {comparison->sides[0]->count, comparison->sides[1]->count};
    const int32_t shared = counts[0] < counts[1] ? counts[0] : counts[1];
    const int32_t frame = first_kept(folders, range.first, range.last < shared ? range.last : shared - 1);
    char *title = Compare_Describe(comparison, range);
    fputs("<h3>", out);
    write_text(out, title);
    fputs("</h3>\n", out);
    free(title);
    if (frame != NO_FRAME) {
        write_pictures(out, comparison, folders, frame);
    } else if (range.first >= shared) {
        fprintf(out, "<p>Only %c has these frames.</p>\n", counts[0] > shared ? 'A' : 'B');
    } else {
        fprintf(out, "<p>No picture was kept. Capture both again with <code>--keep %d</code>.</p>\n",
                range.first);
        Blob_AddFormat(wanted, "%s%d", wanted->size ? "," : "", range.first);
    }
}

static void write_row(FILE *out, const char *style, const char *name, const char *a, const char *b) {
    fprintf(out, "<tr class=\"%s\"><th>%s</th><td>", style, name);
    write_text(out, a);
    fputs("</td><td>", out);
    write_text(out, b);
    fputs("</td></tr>\n", out);
}

static void write_summary(FILE *out, const Comparison *comparison, const char *const folders[2]) {
    char *findings = Compare_Findings(comparison);
    fprintf(out, "<h1>The captures %s</h1>\n", Compare_Identical(comparison) ? "are identical" : "differ");
    fputs("<table>\n<tr><td></td><th class=\"a\">A</th><th class=\"b\">B</th></tr>\n", out);
    write_row(out, "", "capture", folders[0], folders[1]);
    for (IndexFact fact = 0; fact < INDEX_FACTS; fact++)
        write_row(out, Compare_FactDiffers(comparison, fact) ? "differs" : "", INDEX_FACT_NAMES[fact],
                  comparison->sides[0]->head.facts[fact], comparison->sides[1]->head.facts[fact]);
    fputs("</table>\n<pre>", out);
    write_text(out, findings);
    fputs("</pre>\n", out);
    free(findings);
}

char *Report_Write(FILE *out, const Comparison *comparison, const char *const folders[2]) {
    Blob wanted = Blob_Filled(0, 0);
    fputs(PAGE_START, out);
    write_summary(out, comparison, folders);
    if (comparison->range_count)
        fputs("<h2>Where they differ</h2>\n", out);
    for (int32_t i = 0; i < comparison->range_count && i < MOST_RANGES_SHOWN; i++)
        write_range(out, comparison, folders, comparison->ranges[i], &wanted);
    if (comparison->range_count > MOST_RANGES_SHOWN)
        fprintf(out, "<p>Only the first %d ranges have pictures.</p>\n", MOST_RANGES_SHOWN);
    fputs("<h2>By frame</h2>\n<p><b class=\"a\">A</b> and <b class=\"b\">B</b>, with the "
          "<span class=\"differs\">differing frames</span> shaded. The camera is the one shown. "
          "A value that never moves has no plot.</p>\n",
          out);
    Plot_WriteAll(out, comparison);
    fputs("</html>\n", out);
    return (char *)wanted.data;
}
