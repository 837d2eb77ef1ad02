// POST /v1/tactics/combat-chain
#include "api/endpoints.h"
#include "api/tactics/duel.h"
#include "api/tactics/rules/read.h"
#include "core/tactics/chain/chain.h"

enum { GIVEN, BEST, ORDERS };
static const char *const order_names[ORDERS] = {"given", "best"};

static struct engagement read_link(struct value value, struct ruleset *ruleset, int round,
                                   const struct duelist *defender) {
    struct duelist attacker;
    read_duelist(value, ruleset, value.index, &attacker);
    struct value distance = field(&attacker.object, "distance");
    struct value use = field(&attacker.object, "use");
    close_object(&attacker.object);
    return read_engagement(use, distance, round, &attacker, defender);
}

static void write_chain(struct writer *out, const struct chain_question *question,
                        struct chain_answer answer) {
    begin_array(out, "order");
    for (int i = 0; i < question->link_count; i++)
        write_int(out, NULL, answer.order[i]);
    end_array(out);
    write_real(out, "kill_probability", answer.defender_hp[0]);
    begin_array(out, "defender_hp");
    for (int hp = 0; hp <= question->links->fighters[DEFENDER].unit->def->max_hp; hp++) {
        if (answer.defender_hp[hp] > 0) {
            begin_object(out, NULL);
            write_int(out, "hp", hp);
            write_real(out, "probability", answer.defender_hp[hp]);
            end_object(out);
        }
    }
    end_array(out);
    begin_array(out, "attackers");
    for (int i = 0; i < question->link_count; i++) {
        begin_object(out, NULL);
        write_real(out, "death_probability", answer.deaths[i]);
        end_object(out);
    }
    end_array(out);
}

void solve_combat_chain(struct call *call, struct object *body) {
    struct engagement links[MAX_CHAIN];
    struct ruleset *ruleset = read_game(body);
    struct chain_question question = {.links = links};
    struct duelist defender;
    read_duelist(field(body, "defender"), ruleset, MAX_CHAIN, &defender);
    close_object(&defender.object);
    int round = read_int_or(field(body, "round"), 1, MAX_ROUNDS, 1);
    question.best_order = read_choice_or(field(body, "order"), order_names, ORDERS, GIVEN) == BEST;
    struct value attackers = field(body, "attackers");
    question.link_count = read_array(attackers, 1, MAX_CHAIN);
    if (question.best_order && question.link_count > MOST_ATTACKERS_TO_ORDER)
        refuse_at(attackers, LIMIT_EXCEEDED,
                  "There are %d attackers; for the best order the limit is %d.",
                  question.link_count, MOST_ATTACKERS_TO_ORDER);
    for (int i = 0; i < question.link_count; i++)
        links[i] = read_link(item(&attackers, i), ruleset, round, &defender);
    close_object(body);

    write_chain(&call->out, &question, chain_solve(&call->work, &question));
}
