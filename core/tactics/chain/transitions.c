#include "core/tactics/chain/transitions.h"

#include "core/tactics/odds.h"

static int state_of(struct transitions *transitions, int hp, int uses) {
    int spent = hp == 0 || transitions->state_count == 0 ? 0 : transitions->states[0].uses - uses;
    int *number =
        &transitions->numbers[spent * (transitions->question->defender.unit->max_hp + 1) + hp];
    if (*number < 0) {
        *number = transitions->state_count++;
        transitions->states[*number] = (struct defender_state){
            hp, uses,
            NEW_ZEROED(transitions->work, struct transition, transitions->question->link_count)};
    }
    return *number;
}

struct transitions transitions_create(struct work *work, const struct chain_question *question) {
    const struct unit *defender = question->defender.unit;
    // A weapon that cannot break before the end need not have its uses told apart.
    int uses = defender->weapon.uses;
    if (uses >= question->link_count * (defender->weapon.brave ? 4 : 2))
        uses = UNLIMITED_USES;
    struct transitions transitions = {.work = work, .question = question};
    transitions.most_states = (defender->max_hp + 1) * (max_int(uses, 0) + 1);
    transitions.states = NEW_ARRAY(work, struct defender_state, transitions.most_states);
    transitions.numbers = NEW_UNSET(work, int, transitions.most_states);
    state_of(&transitions, defender->hp, uses);
    return transitions;
}

const struct transition *transition_for(struct transitions *transitions, int attacker, int state) {
    const struct defender_state *from = &transitions->states[state];
    struct transition *transition = &from->transitions[attacker];
    if (transition->count > 0)
        return transition;
    const struct chain_link *link = &transitions->question->links[attacker];
    int own_hp = link->attacker.unit->hp;
    struct ending endings[MOST_ENDINGS];
    endings[0] = (struct ending){{own_hp, 0}, 0, 1}; // nobody attacks the dead
    int count = from->hp == 0 ? 1
                              : endings_against(transitions->question->rules, link->attacker,
                                                transitions->question->defender, link->distance,
                                                from->hp, from->uses, endings);
    struct transition_outcome *outcomes =
        NEW_ARRAY(transitions->work, struct transition_outcome, count);
    transition->outcomes = outcomes;
    for (const struct ending *ending = endings; ending < endings + count; ending++) {
        int next = state_of(transitions, ending->hp[DEFENDER], ending->defender_uses);
        int place = 0;
        while (place < transition->count && outcomes[place].state != next)
            place++;
        if (place == transition->count)
            outcomes[transition->count++] = (struct transition_outcome){next, 0};
        outcomes[place].probability += ending->probability;
        transition->merits[KILLS] +=
            from->hp > 0 && ending->hp[DEFENDER] == 0 ? ending->probability : 0;
        transition->merits[MINUS_DEATHS] -= ending->hp[ATTACKER] == 0 ? ending->probability : 0;
        transition->merits[HP_GAINED] += (ending->hp[ATTACKER] - own_hp) * ending->probability;
    }
    work_spend(transitions->work, 64L * count);
    return transition;
}

void transitions_advance(struct transitions *transitions, int attacker, const double *before,
                         int count, double *after, double merits[MERITS]) {
    for (int state = 0; state < count; state++) {
        if (before[state] == 0)
            continue;
        const struct transition *transition = transition_for(transitions, attacker, state);
        for (int i = 0; i < transition->count; i++)
            after[transition->outcomes[i].state] +=
                before[state] * transition->outcomes[i].probability;
        for (int merit = 0; merit < MERITS; merit++)
            merits[merit] += before[state] * transition->merits[merit];
        work_spend(transitions->work, transition->count);
    }
}
