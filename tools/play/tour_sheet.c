#include "play/tour_sheet.h"

#include "common/files.h"
#include "common/memory.h"
#include "CINE/ui/ui.h"
#include "play/png_file.h"
#include "play/session.h"
#include "play/tour.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    COLUMNS = 4,
    ROWS = 4,
    STILL_W = 480, /* half of what is drawn */
    STILL_H = 270,
    CAPTION_H = 2 * INK_LINE,
    CELL_W = STILL_W + INK_GAP,
    CELL_H = STILL_H + CAPTION_H
};

static uint32_t quarter(uint32_t pixel) {
    return (pixel & 0xFCFCFC) >> 2;
}

static void halve(CinePicture to, CinePicture from) {
    for (ptrdiff_t y = 0; y < to.h; y++)
        for (ptrdiff_t x = 0; x < to.w; x++) {
            const uint32_t *upper = from.pixels + 2 * (y * from.stride + x), *lower = upper + from.stride;
            to.pixels[y * to.stride + x] =
                quarter(upper[0]) + quarter(upper[1]) + quarter(lower[0]) + quarter(lower[1]);
        }
}

static void take_stills(CinePicture sheet) {
    const char *written = NULL;
    Stage_Resize(2 * STILL_W, 2 * STILL_H);
    for (int32_t count = 0; Tour_Caption();) {
        Session_Step(&(StageInput){0}, STAGE_TICK_MS);
        if (!Tour_IsAtStill())
            continue;
        const int32_t x = INK_GAP + count % COLUMNS * CELL_W, y = count / COLUMNS * CELL_H;
        if (Tour_Caption() != written)
            Ink_Text(sheet, (CineRect){x, y + INK_LINE - INK_GAP / 2, STILL_W, 0}, INK_SMALL, INK_WHITE,
                     written = Tour_Caption());
        halve(Ink_Part(sheet, (CineRect){x, y + CAPTION_H, STILL_W, STILL_H}), Stage_Draw());
        count++;
    }
}

bool TourSheet_Write(const char *path) {
    char *folder = path ? NULL : Files_TempFolder();
    if (!path && !folder)
        return Files_Complain("a temporary folder for the tour");
    char *file = path ? Memory_Format("%s", path) : Files_Join(folder, "tour.png");
    CinePicture sheet = {NULL, COLUMNS * CELL_W + INK_GAP, ROWS * CELL_H + INK_GAP,
                         COLUMNS * CELL_W + INK_GAP};
    sheet.pixels = Memory_Resize(NULL, (size_t)sheet.w * (size_t)sheet.h, sizeof *sheet.pixels);
    Ink_Fill(sheet, (CineRect){0, 0, sheet.w, sheet.h}, INK_PANEL | 0xFF000000u);
    take_stills(sheet);
    const bool ok = PngFile_Write(file, sheet);
    if (ok)
        printf("The tour is in %s\n", file);
    free(sheet.pixels);
    free(file);
    free(folder);
    return ok && !Tour_Failed();
}
