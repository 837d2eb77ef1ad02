// POST /v1/tactics/combat
#include "api/endpoints.h"
#include "api/tactics/duel.h"
#include "api/tactics/rules/read.h"

void solve_combat(struct call *call, struct object *body) {
    struct ruleset *ruleset = read_rules(field(body, "rules"));
    struct object first = open_object(field(body, "attacker"));
    struct duelist attacker = read_duelist(&first, ruleset);
    struct value use = field(&first, "use");
    struct value misplaced = member(&first.value, "distance");
    if (misplaced.json)
        refuse_at(misplaced, INVALID_REQUEST,
                  "Here \"distance\" goes beside \"attacker\", not in it.");
    close_object(&first);
    struct object second = open_object(field(body, "defender"));
    struct duelist defender = read_duelist(&second, ruleset);
    close_object(&second);
    struct value distance = field(body, "distance");
    close_object(body);

    struct engagement engagement =
        read_engagement(use, distance, &ruleset->rules, attacker, defender);
    write_combat(&call->out, &ruleset->rules, &engagement);
}
