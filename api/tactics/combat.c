// POST /v1/tactics/combat
#include "api/endpoints.h"
#include "api/tactics/duel.h"
#include "api/tactics/rules.h"

void solve_combat(struct call *call, struct object *body) {
    const struct rules *rules = read_rules(field(body, "rules"));
    struct object first = open_object(field(body, "attacker"));
    struct duelist attacker = read_duelist(&first, rules);
    close_object(&first);
    struct object second = open_object(field(body, "defender"));
    struct duelist defender = read_duelist(&second, rules);
    close_object(&second);
    struct value given_distance = field(body, "distance");
    close_object(body);
    int distance = read_distance(given_distance, first.value, attacker, defender);

    struct fight fight = fight_prepare(rules, attacker.fighter, defender.fighter, distance);
    write_combat(&call->out, &fight);
}
