/* rules.ini: how long a handoff takes, and along what curve, for one cube or one camera zone. */
#ifndef CINE_RULES_H
#define CINE_RULES_H
#include "CINE/blend.h"
#include "CINE/faults.h"

#include <stdbool.h>

enum {
    RULES_MAX = 2048,
    RULES_MAX_BYTES = 1 << 20,
    RULES_MAX_INDEX = 255, /* of a cube, and of a zone */
    RULE_WHOLE_CUBE = -1
};

typedef enum {
    RULE_IN, /* a zone takes the camera; for a whole cube, also every handoff that concerns no zone */
    RULE_OUT /* a zone lets it go */
} RuleWay;

typedef struct {
    int32_t cube, zone;
    int line;
    BlendStyle style[2]; /* by RuleWay */
    unsigned given;      /* which keys the section has */
} BlendRule;

typedef struct {
    int count;
    BlendRule rule[RULES_MAX];
} BlendRules;

/* Both report every fault, and return false if there was one; *rules is then not to be used. */
bool BlendRules_Parse(BlendRules *rules, const char *text, size_t size, Faults *faults);
bool BlendRules_Read(BlendRules *rules, const char *path, Faults *faults);

/* Lays the cube's rule and then the zone's over *style. Returns true if either gave the length. */
bool BlendRules_Apply(const BlendRules *rules, int32_t cube, int32_t zone, RuleWay way, BlendStyle *style);

#endif
