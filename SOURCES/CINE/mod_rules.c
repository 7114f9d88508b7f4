#include "CINE/mod_rules.h"

#include "CINE/director.h"
#include "CINE/vars.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static BlendRules s_rules;
static char s_dir[VAR_TEXT_SIZE]; /* the cine_dir that they came from */
static char s_path[4400];
static int s_zones_checked;

static void log_fault(void *user, const char *message) {
    (void)user;
    Director_Host()->log(message);
}

void ModRules_Reset(void) {
    s_rules.count = 0;
    s_dir[0] = '\0';
}

const char *ModRules_Apply(int32_t cube, int32_t zone, RuleWay way, BlendStyle *style) {
    return BlendRules_Apply(&s_rules, cube, zone, way, style) ? "rules.ini" : NULL;
}

int ModRules_Reload(void) {
    static BlendRules fresh;
    Faults faults = {log_fault, NULL, s_path, 0, 0};
    struct stat status;
    if (strcmp(s_dir, Vars_Get()->dir) != 0)
        s_rules.count = 0;
    memcpy(s_dir, Vars_Get()->dir, sizeof s_dir);
    snprintf(s_path, sizeof s_path, "%s/rules.ini", Vars_ModDir());
    fresh.count = 0;
    if (stat(s_path, &status) == 0 && !BlendRules_Read(&fresh, s_path, &faults))
        return 0;
    s_rules = fresh;
    s_zones_checked = 0;
    return 1;
}

static void check_zones(int32_t cube) {
    Faults faults = {log_fault, NULL, s_path, 0, 0};
    for (const BlendRule *rule = s_rules.rule; rule < s_rules.rule + s_rules.count; rule++) {
        HostZone zone;
        if (rule->cube != cube || rule->zone == RULE_WHOLE_CUBE)
            continue;
        if (!Director_Host()->zone(rule->zone, &zone))
            Faults_Warning(&faults, rule->line, "cube %d has no zone %d", (int)cube, (int)rule->zone);
        else if (!zone.is_camera)
            Faults_Warning(&faults, rule->line, "zone %d of cube %d is not a camera zone", (int)rule->zone,
                           (int)cube);
    }
}

void ModRules_Refresh(int32_t cube, int new_cube) {
    if (strcmp(s_dir, Vars_Get()->dir) != 0)
        ModRules_Reload();
    if (new_cube || !s_zones_checked)
        check_zones(cube);
    s_zones_checked = 1;
}
