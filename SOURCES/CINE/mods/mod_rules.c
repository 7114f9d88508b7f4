#include "CINE/mods/mod_rules.h"

#include "CINE/mods/game_mods.h"

static uint32_t s_checked_reading;

const char *ModRules_Apply(int32_t cube, int32_t zone, RuleWay way, BlendStyle *style) {
    const ModFolder *mods = Mods_Get();
    const char *gave_length = NULL;
    for (int32_t i = mods->rules_count - 1; i >= 0; i--) {
        const ModRulesFile *file = &mods->rules_files[i];
        if (file->rules && BlendRules_Apply(file->rules, cube, zone, way, style))
            gave_length = file->name;
    }
    return gave_length;
}

static void check_zones(const ModRulesFile *file, int32_t cube) {
    Faults faults = Mods_Faults(file->path);
    for (int i = 0; file->rules && i < file->rules->count; i++) {
        const BlendRule *rule = &file->rules->rule[i];
        HostZone zone;
        if (rule->cube != cube || rule->zone == RULE_WHOLE_CUBE)
            continue;
        if (!Hosts_Game()->zone(rule->zone, &zone))
            Faults_Warning(&faults, rule->line, "cube %d has no zone %d", (int)cube, (int)rule->zone);
        else if (!zone.is_camera)
            Faults_Warning(&faults, rule->line, "zone %d of cube %d is not a camera zone", (int)rule->zone,
                           (int)cube);
    }
}

void ModRules_Refresh(int32_t cube, bool is_new_cube) {
    const ModFolder *mods = Mods_Get();
    if (!is_new_cube && s_checked_reading == Mods_Readings())
        return;
    s_checked_reading = Mods_Readings();
    for (int32_t i = 0; i < mods->rules_count; i++)
        check_zones(&mods->rules_files[i], cube);
}
