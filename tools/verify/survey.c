#include "verify/survey.h"

#include "CINE/fixed.h"
#include "CINE/scan.h"
#include "verify/state_dump.h"

#include <string.h>

enum {
    ACTOR_IS_INVISIBLE = 1 << 9
};

static CinePoint within_cube(int32_t x, int32_t y, int32_t z) {
    const int32_t last = SURVEY_CUBE_SIZE - 1;
    return (CinePoint){Fixed_Clamp(x, 0, last), Fixed_Clamp(y, 0, last), Fixed_Clamp(z, 0, last)};
}

static CinePoint position(const char *object) {
    return within_cube(StateDump_Number(object, "x"), StateDump_Number(object, "y"),
                       StateDump_Number(object, "z"));
}

static bool scan_corner(const char **text, CinePoint *corner) {
    int32_t x, y, z;
    if (!(Scan_Symbol(text, '(') && Scan_Decimal(text, 0, &x) && Scan_Symbol(text, ',') &&
          Scan_Decimal(text, 0, &y) && Scan_Symbol(text, ',') && Scan_Decimal(text, 0, &z) &&
          Scan_Symbol(text, ')')))
        return false;
    *corner = within_cube(x, y, z);
    return true;
}

/* As in "[ 1] camera    Num=1    box=(20992,0,16696)-(21504,6000,17096) info=...". */
static bool scan_zone(const char *text, SurveyZone *zone) {
    int32_t number;
    if (!Scan_Symbol(&text, '[') || !Scan_Decimal(&text, 0, &number) || !Scan_Symbol(&text, ']'))
        return false;
    zone->kind = Scan_Word(&text, "cube")      ? SURVEY_ZONE_EXIT
                 : Scan_Word(&text, "camera")  ? SURVEY_ZONE_CAMERA
                 : Scan_Word(&text, "message") ? SURVEY_ZONE_SIGN
                                               : SURVEY_ZONE_OTHER;
    text += strcspn(text, "(\n");
    return scan_corner(&text, &zone->low) && Scan_Symbol(&text, '-') && scan_corner(&text, &zone->high) &&
           zone->low.x <= zone->high.x && zone->low.y <= zone->high.y && zone->low.z <= zone->high.z;
}

bool Survey_Parse(Survey *survey, int32_t cube, const char *log, const char *state) {
    static const char CONSOLE_LINE[] = "[control] ", ACTOR[] = "\"index\":";
    const char *hero = strstr(state, "\"hero\":");
    if (!hero || StateDump_Number(state, "cube") != cube)
        return false;
    *survey = (Survey){.cube = cube, .is_made = true, .start = position(hero)};
    for (const char *at = log; survey->zone_count < SURVEY_MAX_ZONES && (at = strstr(at, CONSOLE_LINE));) {
        at += strlen(CONSOLE_LINE);
        if (scan_zone(at, &survey->zones[survey->zone_count]))
            survey->zone_count++;
    }
    for (const char *at = state; survey->actor_count < SURVEY_MAX_ACTORS && (at = strstr(at, ACTOR)); at++) {
        const int32_t slot = StateDump_Number(at, "index");
        if (slot > 0 && StateDump_Number(at, "life") > 0 && StateDump_Number(at, "body") >= 0 &&
            !(StateDump_Number(at, "flags") & ACTOR_IS_INVISIBLE))
            survey->actors[survey->actor_count++] = (SurveyActor){slot, position(at)};
    }
    return true;
}
