#include "core/tactics/chain/chain.h"

#include "core/tactics/chain/order.h"

struct chain_answer chain_solve(struct work *work, const struct chain_question *question) {
    struct transitions transitions = transitions_create(work, question);
    int *order = NEW_ARRAY(work, int, question->link_count);
    for (int i = 0; i < question->link_count; i++)
        order[i] = i;
    if (question->best_order)
        find_best_order(&transitions, order);

    double *deaths = NEW_ARRAY(work, double, question->link_count);
    const double *chances = (const double[]){[STATE_FIRST] = 1};
    int count = STATE_FIRST + 1;
    for (int turn = 0; turn < question->link_count; turn++) {
        int found = transitions_prepare(&transitions, order[turn], chances, count);
        double *after = NEW_ZEROED(work, double, found);
        double merits[MERITS] = {0};
        transitions_advance(&transitions, order[turn], chances, count, after, merits);
        deaths[order[turn]] = -merits[MINUS_DEATHS];
        chances = after;
        count = found;
    }

    double *defender_hp = NEW_ZEROED(work, double, transitions.defender.unit->def->max_hp + 1);
    for (int state = 0; state < count; state++)
        defender_hp[defender_condition(&transitions.defender, state).hp] += chances[state];
    return (struct chain_answer){order, defender_hp, deaths};
}
