#include "verify/report.h"

#include <inttypes.h>

static const char *const KIND_NAMES[FOUND_KINDS] = {
    [FOUND_NOTHING] = "nothing found",
    [FOUND_CRASH] = "the patched engine crashes",
    [FOUND_HANG] = "the patched engine hangs",
    [FOUND_GAME] = "the game differs",
    [FOUND_PICTURE] = "the picture differs",
    [FOUND_MENU] = "a menu differs",
    [FOUND_SLOW] = "the patched engine is slow",
    [FOUND_STOCK_FAILS] = "the stock engine itself fails",
    [FOUND_STOCK_VARIES] = "the stock engine does not repeat itself",
};

void VerifyReport_Add(VerifyReport *report, int32_t cube, int32_t round, const Trial *trial) {
    report->plays_done++;
    report->was_played[cube] = true;
    for (int i = 0; i < TALLIES; i++)
        report->tallies.of[i] += trial->tallies.of[i];
    for (int side = 0; side < SIDES; side++) {
        const Evidence *evidence = &trial->of[side];
        if (!evidence->route)
            continue;
        report->has_finding[evidence->finding.kind][cube] = true;
        report->faults += side == SIDE_PATCHED ? 1 : 0;
        Blob_AddFormat(&report->findings, "\nCube %d, round %d, step %d ms: %s.\nIn tick %d, %s.%s\n\n%s",
                       cube, round + 1, trial->step, KIND_NAMES[evidence->finding.kind],
                       evidence->finding.tick, evidence->finding.detail,
                       evidence->is_seen_once ? " A second run did not show it." : "", evidence->route);
    }
}

/* As --cubes takes them. */
static void add_cubes(Blob *text, const char *label, const bool cubes[GAME_MAX_CUBES]) {
    bool has_any = false;
    for (int first = 0, last; first < GAME_MAX_CUBES; first = last + 1) {
        for (last = first; cubes[first] && last + 1 < GAME_MAX_CUBES && cubes[last + 1];)
            last++;
        if (!cubes[first])
            continue;
        if (has_any)
            Blob_AddFormat(text, ",%d", first);
        else
            Blob_AddFormat(text, "  %s: cubes %d", label, first);
        if (last > first)
            Blob_AddFormat(text, "-%d", last);
        has_any = true;
    }
    Blob_AddText(text, has_any ? "\n" : "");
}

Blob VerifyReport_Summary(const VerifyReport *report) {
    Blob text = {0};
    bool is_clean[GAME_MAX_CUBES];
    Blob_AddFormat(&text, "%s: %d of %d plays, and %d %s of the patched engine.\n",
                   report->plays_done == report->plays_planned ? "Finished" : "Not finished",
                   report->plays_done, report->plays_planned, report->faults,
                   report->faults == 1 ? "fault" : "faults");
    for (int cube = 0; cube < GAME_MAX_CUBES; cube++) {
        is_clean[cube] = report->was_played[cube];
        for (int kind = 0; kind < FOUND_KINDS; kind++)
            is_clean[cube] = is_clean[cube] && !report->has_finding[kind][cube];
    }
    for (int kind = 0; kind < FOUND_KINDS; kind++)
        add_cubes(&text, KIND_NAMES[kind], kind == FOUND_NOTHING ? is_clean : report->has_finding[kind]);
    return text;
}

static void add_method(Blob *text, const VerifyReport *report) {
    const int64_t *of = report->tallies.of;
    Blob_AddFormat(text, "\nFound alike in %" PRId64 " ticks:\n  %" PRId64 " dumps of the game's state\n",
                   of[TALLY_TICKS], of[TALLY_STATES]);
    if (report->method == BY_FRAMES)
        Blob_AddFormat(text,
                       "  the random draws and the game's camera in each frame\n"
                       "  %" PRId64 " frames that show nothing of ours: %" PRId64
                       " just after our views, %" PRId64 " in menus, boxes and fades\n"
                       "  the moving parts of %" PRId64 " menus over our views\n"
                       "Not compared: the rest of the %" PRId64 " frames that show our views, and sound.\n",
                       of[TALLY_FRAMES], of[TALLY_FRAMES_AFTER_OURS], of[TALLY_MENU_FRAMES],
                       of[TALLY_MENUS_OVER_OURS], of[TALLY_OUR_FRAMES]);
    else
        Blob_AddFormat(
            text,
            "  the recordings' digests, clocks and random draws of %" PRId64 " moments\n"
            "  %" PRId64 " screenshots that show nothing of ours\n"
            "Not compared: the frames between the screenshots, the pictures of menus, and sound.\n",
            of[TALLY_DIGESTS], of[TALLY_SCREENSHOTS]);
}

static const char *or_unknown(const char *name) {
    return *name ? name : "unknown";
}

Blob VerifyReport_Text(const VerifyReport *report) {
    const EngineNames *names = &report->names;
    Blob text = {0};
    Blob_AddText(&text, "lba2cine verify " CINE_VERSION "\n\n");
    Blob_Join(&text, VerifyReport_Summary(report));
    add_method(&text, report);
    Blob_AddFormat(
        &text,
        "\nOptions: --seed %d --rounds %d --ticks %d --size %dx%d%s\nSystem: %s\nStock engine: %s\n"
        "Patched engine: %s, with lba2cine %s, sources %s\nHash of scene.hqr: %016" PRIx64 "\n",
        report->choice.seed, report->rounds, report->choice.ticks, report->choice.w, report->choice.h,
        report->method == BY_RECORDING ? " --by-recording" : "", or_unknown(names->system),
        or_unknown(names->versions[SIDE_STOCK]), or_unknown(names->versions[SIDE_PATCHED]),
        or_unknown(names->patch_version), or_unknown(names->patch_sources), report->archive_hash);
    if (report->findings.data) {
        Blob_AddText(&text,
                     "\nA route runs from its first bracket to the next empty line. Saved as route.ini, it "
                     "plays with\n  lba2cine capture route.ini --game-dir DIR --engine PROGRAM -o FOLDER\n");
        Blob_AddText(&text, Blob_Text(report->findings));
    }
    return text;
}

void VerifyReport_Free(VerifyReport *report) {
    Blob_Free(&report->findings);
}
