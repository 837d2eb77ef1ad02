#include "core/tactics/chain/transitions.h"

#include <string.h>

static void make_room(struct transitions *transitions, int states) {
    size_t links = (size_t)transitions->question->link_count;
    const void *old = transitions->known;
    transitions->known =
        NEW_ZEROED(transitions->work, const struct transition *, (links * (size_t)states));
    if (old)
        memcpy(transitions->known, old, links * (size_t)transitions->capacity * sizeof(void *));
    transitions->capacity = states;
}

struct transitions transitions_create(struct work *work, const struct chain_question *question) {
    const struct unit *unit = question->links[0].fighters[DEFENDER].unit;
    struct transitions transitions = {
        work, question, .defender = defender_create(work, unit, question->link_count)};
    make_room(&transitions, unit->def->max_hp + 1);
    return transitions;
}

// For a defender that is dead, or has gained a status that the weapon cannot target.
static const struct transition *no_attack(struct work *work, int state) {
    struct transition *none = work_alloc(work, 1, sizeof *none + sizeof(struct outcome));
    *none = (struct transition){.count = 1};
    none->outcomes[0] = (struct outcome){state, false, 1};
    return none;
}

int transitions_prepare(struct transitions *transitions, int attacker, const double *chances,
                        int count) {
    const struct chain_question *question = transitions->question;
    if (count > transitions->capacity)
        make_room(transitions, 2 * count);
    for (int state = 0; state < count; state++) {
        const struct transition **known =
            &transitions->known[state * question->link_count + attacker];
        if (*known || (chances && chances[state] == 0))
            continue;
        if (state != STATE_DEAD)
            *known = fresh_transition(&transitions->defender, question->links[attacker], state);
        if (state == STATE_DEAD || (*known)->count == 0)
            *known = no_attack(transitions->work, state);
    }
    work_spend(transitions->work, count);
    return defender_state_count(&transitions->defender);
}

void transitions_advance(const struct transitions *transitions, int attacker, const double *before,
                         int count, double *after, double merits[MERITS]) {
    for (int state = 0; state < count; state++) {
        if (before[state] == 0)
            continue;
        const struct transition *transition = transition_for(transitions, attacker, state);
        for (int i = 0; i < transition->count; i++)
            after[transition->outcomes[i].state] +=
                before[state] * transition->outcomes[i].probability;
        for (int merit = 0; merit < MERITS; merit++)
            merits[merit] += before[state] * transition_merit(transition, merit);
        work_spend(transitions->work, transition->count);
    }
}
