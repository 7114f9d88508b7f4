#include "common/blob.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/subcommand.h"
#include "common/system.h"
#include "compare/report.h"

#include <stdlib.h>

#define NAME "compare"

static const char HELP[] =
    "usage: lba2cine compare A B [--report FILE]\n"
    "\n"
    "Compares two captures, each a folder or an index file, and names every range of frames that differs.\n"
    "The exit status is 0 only if they are identical.\n"
    "\n"
    "  --report FILE   also write one HTML page, with plots and every differing frame that was kept\n"
    "\n"
    "Examples:\n"
    "  lba2cine compare before after\n"
    "  lba2cine compare stock patched --report blends.html\n";

static const struct option OPTIONS[] = {{"report", required_argument, NULL, 'r'}, {NULL, 0, NULL, 0}};

static bool read_capture(Index *index, const char *named, char **folder) {
    *folder = Files_IsFolder(named) ? Memory_Format("%s", named) : Files_Parent(named);
    return Index_ReadCapture(index, named, &(Faults){.report = Faults_Print, .user = stderr});
}

/* The page is made aside, so that a failure leaves an earlier report whole. */
static bool write_report(const char *path, const Comparison *comparison, char *const folders[2]) {
    FILE *out = System_ScratchFile();
    if (!out)
        return Files_Complain(path);
    char *not_kept = Report_Write(out, comparison, (const char *const[]){folders[0], folders[1]});
    if (*not_kept)
        printf("for pictures in the report, capture both again with --keep %s\n", not_kept);
    free(not_kept);
    Blob page = Blob_TakeScratch(out);
    const bool written = (page.data && Files_WriteOutput(path, page.data, page.size)) || Files_Complain(path);
    Blob_Free(&page);
    return written;
}

static bool compare(const Index sides[2], char *const names[2], char *const folders[2], const char *report) {
    Comparison comparison = Compare_Captures(&sides[0], &sides[1]);
    bool same = false;
    if (Compare_FactDiffers(&comparison, INDEX_SIZE)) {
        fprintf(stderr, "%s: its size is %s, but that of %s is %s, so their frames cannot be compared\n",
                names[1], sides[1].head.facts[INDEX_SIZE], names[0], sides[0].head.facts[INDEX_SIZE]);
    } else {
        Compare_Print(&comparison, stdout);
        same = (!report || write_report(report, &comparison, folders)) && Compare_Identical(&comparison);
    }
    Compare_Free(&comparison);
    return same;
}

static int run(int argc, char **argv) {
    const char *report = NULL;
    for (int option; (option = Subcommand_NextOption(argc, argv, "", OPTIONS)) != OPTIONS_END;
         report = optarg)
        if (option == OPTION_MISUSED)
            return STATUS_USAGE;
    if (optind != argc - 2)
        return Subcommand_Misuse(NAME, "name two captures");
    if (report && Files_IsForeign(report, REPORT_MARK)) {
        fprintf(stderr, "%s: this is not a report of ours, so it is left as it is; name another file\n",
                report);
        return STATUS_FAILED;
    }

    Index sides[2] = {0};
    char *folders[2];
    bool ok = true;
    for (int side = 0; side < 2; side++)
        ok = read_capture(&sides[side], argv[optind + side], &folders[side]) && ok;
    ok = ok && compare(sides, argv + optind, folders, report);
    for (int side = 0; side < 2; side++) {
        Index_Free(&sides[side]);
        free(folders[side]);
    }
    return ok ? STATUS_OK : STATUS_FAILED;
}

extern const Subcommand compare_subcommand;
const Subcommand compare_subcommand = {NAME, "find the frames in which two captures differ", HELP, run};
