#include "core/tactics/chain/bouts.h"

#include "core/tactics/odds.h"

static int state_of(struct bouts *bouts, int hp, int uses) {
    int spent = hp == 0 || bouts->state_count == 0 ? 0 : bouts->states[0].uses - uses;
    int *number = &bouts->numbers[spent * (bouts->question->defender.unit->max_hp + 1) + hp];
    if (*number < 0) {
        *number = bouts->state_count++;
        bouts->states[*number] = (struct defender_state){
            hp, uses, NEW_ZEROED(bouts->work, struct bout, bouts->question->link_count)};
    }
    return *number;
}

struct bouts bouts_create(struct work *work, const struct chain_question *question) {
    const struct unit *defender = question->defender.unit;
    // A weapon that cannot break before the end need not have its uses told apart.
    int uses = defender->weapon.uses;
    if (uses >= question->link_count * (defender->weapon.brave ? 4 : 2))
        uses = UNLIMITED_USES;
    struct bouts bouts = {.work = work, .question = question};
    bouts.most_states = (defender->max_hp + 1) * (max_int(uses, 0) + 1);
    bouts.states = NEW_ARRAY(work, struct defender_state, bouts.most_states);
    bouts.numbers = NEW_UNSET(work, int, bouts.most_states);
    state_of(&bouts, defender->hp, uses);
    return bouts;
}

const struct bout *bout_for(struct bouts *bouts, int attacker, int state) {
    const struct defender_state *from = &bouts->states[state];
    struct bout *bout = &from->bouts[attacker];
    if (bout->count > 0)
        return bout;
    const struct chain_link *link = &bouts->question->links[attacker];
    int own_hp = link->attacker.unit->hp;
    struct ending endings[MOST_ENDINGS];
    endings[0] = (struct ending){{own_hp, 0}, 0, 1}; // nobody attacks the dead
    int count = from->hp == 0 ? 1
                              : endings_against(bouts->question->rules, link->attacker,
                                                bouts->question->defender, link->distance, from->hp,
                                                from->uses, endings);
    struct bout_outcome *outcomes = NEW_ARRAY(bouts->work, struct bout_outcome, count);
    bout->outcomes = outcomes;
    for (const struct ending *ending = endings; ending < endings + count; ending++) {
        int next = state_of(bouts, ending->hp[DEFENDER], ending->defender_uses);
        int place = 0;
        while (place < bout->count && outcomes[place].state != next)
            place++;
        if (place == bout->count)
            outcomes[bout->count++] = (struct bout_outcome){next, 0};
        outcomes[place].probability += ending->probability;
        bout->merits[KILLS] += from->hp > 0 && ending->hp[DEFENDER] == 0 ? ending->probability : 0;
        bout->merits[MINUS_DEATHS] -= ending->hp[ATTACKER] == 0 ? ending->probability : 0;
        bout->merits[HP_GAINED] += (ending->hp[ATTACKER] - own_hp) * ending->probability;
    }
    work_spend(bouts->work, 64L * count);
    return bout;
}

void bouts_advance(struct bouts *bouts, int attacker, const double *before, int count,
                   double *after, double merits[MERITS]) {
    for (int state = 0; state < count; state++) {
        if (before[state] == 0)
            continue;
        const struct bout *bout = bout_for(bouts, attacker, state);
        for (int i = 0; i < bout->count; i++)
            after[bout->outcomes[i].state] += before[state] * bout->outcomes[i].probability;
        for (int merit = 0; merit < MERITS; merit++)
            merits[merit] += before[state] * bout->merits[merit];
        work_spend(bouts->work, bout->count);
    }
}
