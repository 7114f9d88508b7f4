#include "compare/report.h"

#include "capture/setups.h"
#include "common/blob.h"
#include "compare/pictures.h"
#include "compare/plot.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_RANGES_ASKED_FOR = RANGES_MAX, /* as many as --keep takes */
    MOST_MIB = 256                      /* so that a browser can open the page */
};

static const char PAGE_START[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n" REPORT_MARK "\n<style>\n"
    "body{font:15px/1.45 system-ui,sans-serif;color:#1c2128;background:#fff;max-width:1240px;margin:2em auto;"
    "padding:0 1em}\n"
    "h3{font-size:1em;margin:1.2em 0 .2em}pre{background:#f3f5f7;padding:1em;overflow:auto;max-height:20em}\n"
    "th,td{text-align:left;vertical-align:top;white-space:pre-line;padding:.15em 2em .15em 0}"
    ".differs{background:#fdf0c8}\n"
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

typedef struct {
    FILE *out;
    const Comparison *comparison;
    const char *const *folders;
    Blob wanted;      /* as Report_Write returns it */
    int32_t left_out; /* kept frames for which the page had no room */
} Page;

static int count_keepers(const Page *page, int32_t frame) {
    const Index *const *sides = page->comparison->sides;
    return Pictures_WasKept(sides[0], page->folders[0], frame) +
           Pictures_WasKept(sides[1], page->folders[1], frame);
}

static void write_title(const Page *page, Range range) {
    char *title = Compare_Describe(page->comparison, range);
    fputs("<h3>", page->out);
    write_text(page->out, title);
    fputs("</h3>\n", page->out);
    free(title);
}

/* Returns whether both sides kept one of the frames. */
static bool write_kept_frames(Page *page, Range range, bool has_title) {
    bool has_pair = false;
    for (int32_t frame = range.first; frame <= range.last; frame++) {
        const int keepers = count_keepers(page, frame);
        has_pair = has_pair || keepers == 2;
        if (keepers > 0 && ftell(page->out) > MOST_MIB << 20) {
            page->left_out++;
        } else if (keepers > 0) {
            if (!has_title)
                write_title(page, range);
            has_title = true;
            Pictures_Write(page->out, page->comparison->sides, page->folders, frame);
        }
    }
    return has_pair;
}

static void write_range(Page *page, Range range) {
    const int32_t counts[2] = {page->comparison->sides[0]->count, page->comparison->sides[1]->count};
    const int32_t shared = counts[0] < counts[1] ? counts[0] : counts[1];
    write_title(page, range);
    if (write_kept_frames(page, range, true))
        return;
    if (range.first >= shared) {
        fprintf(page->out, "<p>Only %c has these frames.</p>\n", counts[0] > shared ? 'A' : 'B');
    } else {
        fprintf(page->out,
                "<p>To see where they differ, capture both again with <code>--keep %d</code>.</p>\n",
                range.first);
        Blob_AddFormat(&page->wanted, "%s%d", page->wanted.size ? "," : "", range.first);
    }
}

static void write_ranges(Page *page) {
    const Comparison *comparison = page->comparison;
    if (comparison->range_count)
        fputs("<h2>Where they differ</h2>\n", page->out);
    for (int32_t i = 0; i < comparison->range_count; i++)
        if (i < MOST_RANGES_ASKED_FOR)
            write_range(page, comparison->ranges[i]);
        else
            write_kept_frames(page, comparison->ranges[i], false);
    if (page->left_out > 0)
        fprintf(page->out, "<p>The page is full at %d MiB, so %d more kept frames are not shown.</p>\n",
                MOST_MIB, page->left_out);
}

static void write_row(FILE *out, const char *name, const char *a, const char *b, bool marks) {
    fprintf(out, "<tr%s><th>%s</th><td>", marks && strcmp(a, b) != 0 ? " class=\"differs\"" : "", name);
    write_text(out, a);
    fputs("</td><td>", out);
    write_text(out, b);
    fputs("</td></tr>\n", out);
}

static const char *or_unknown(const char *note) {
    return note ? note : "unknown";
}

/* Each side has the lines that the other lacks. Where those do not tell, it has its hash. */
static void write_route_row(FILE *out, const Comparison *comparison) {
    const Index *const *sides = comparison->sides;
    char *a = Setups_OnlyIn(sides, 0, ""), *b = Setups_OnlyIn(sides, 1, "");
    if (Setups_AreKnown(sides) && (*a || *b))
        write_row(out, "route: only here", a, b, true);
    else if (Compare_FactDiffers(comparison, INDEX_ROUTE))
        write_row(out, "route", sides[0]->head.facts[INDEX_ROUTE], sides[1]->head.facts[INDEX_ROUTE], true);
    else
        write_row(out, "route", "the same", "the same", true);
    free(a);
    free(b);
}

static void write_summary(FILE *out, const Comparison *comparison, const char *const folders[2]) {
    const Index *a = comparison->sides[0], *b = comparison->sides[1];
    char *findings = Compare_Findings(comparison);
    fprintf(out, "<h1>The captures %s</h1>\n", Compare_Identical(comparison) ? "are identical" : "differ");
    fputs("<table>\n<tr><td></td><th class=\"a\">A</th><th class=\"b\">B</th></tr>\n", out);
    write_row(out, "capture", folders[0], folders[1], false);
    write_row(out, "program", or_unknown(a->notes.program), or_unknown(b->notes.program), true);
    write_row(out, "version", or_unknown(a->notes.version), or_unknown(b->notes.version), true);
    write_route_row(out, comparison);
    for (IndexFact fact = 0; fact < INDEX_FACTS; fact++)
        if (fact != INDEX_ROUTE)
            write_row(out, INDEX_FACT_NAMES[fact], a->head.facts[fact], b->head.facts[fact], true);
    fputs("</table>\n<pre>", out);
    write_text(out, findings);
    fputs("</pre>\n", out);
    free(findings);
}

char *Report_Write(FILE *out, const Comparison *comparison, const char *const folders[2]) {
    Page page = {out, comparison, folders, Blob_Filled(0, 0), 0};
    fputs(PAGE_START, out);
    write_summary(out, comparison, folders);
    fputs("<h2>By frame</h2>\n<p><b class=\"a\">A</b> and <b class=\"b\">B</b>, with the "
          "<span class=\"differs\">differing frames</span> shaded. The camera is the one shown. "
          "A value that never moves has no plot.</p>\n",
          out);
    Plot_WriteAll(out, comparison);
    write_ranges(&page);
    fputs("</html>\n", out);
    return (char *)page.wanted.data;
}
