// POST /v1/tactics/combat
#include "api/endpoints.h"
#include "api/tactics/battle.h"
#include "api/tactics/duel.h"
#include "api/tactics/forecast.h"
#include "api/tactics/read_action.h"
#include "api/tactics/rules/read.h"

static void solve_on_map(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_ASKING);
    struct value value = field(body, "action");
    close_object(body);
    struct action action = read_action(value, &roster, &roster.battle, check_move_and_deed);
    if (!is_attack(action))
        refuse_at(value, INVALID_REQUEST,
                  "The action must be an attack, with \"target\" or \"aim\".");
    write_attack(&call->out, &roster, action);
}

void solve_combat(struct call *call, struct object *body) {
    if (!member(&body->value, "attacker").json &&
        (member(&body->value, "action").json || member(&body->value, "units").json)) {
        solve_on_map(call, body);
        return;
    }
    struct ruleset *ruleset = read_game(body);
    struct duelist attacker;
    struct duelist defender;
    read_duelist(field(body, "attacker"), ruleset, ATTACKER, &attacker);
    struct value use = field(&attacker.object, "use");
    struct value misplaced = member(&attacker.object.value, "distance");
    if (misplaced.json)
        refuse_at(misplaced, INVALID_REQUEST,
                  "Here \"distance\" goes beside \"attacker\", not in it.");
    close_object(&attacker.object);
    read_duelist(field(body, "defender"), ruleset, DEFENDER, &defender);
    close_object(&defender.object);
    struct value distance = field(body, "distance");
    int round = read_int_or(field(body, "round"), 1, MAX_ROUNDS, 1);
    close_object(body);

    struct engagement engagement = read_engagement(use, distance, round, &attacker, &defender);
    write_combat(&call->out, ruleset, &engagement);
}
