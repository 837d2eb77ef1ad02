#include "core/tactics/hunt/ceiling.h"

#include "core/tactics/fight/traits.h"

// One of the distinct transitions that a hunter can cause from one state of the target.
struct option {
    struct option *next;
    const struct transition *transition;
    bool adjacent;
};

void ceiling_begin(struct work *work, struct ceiling *ceiling) {
    table_reset(&ceiling->chances, work, 2, 1, 0);
    table_reset(&ceiling->options, work, 1, 1, 0);
}

static bool same_transition(const struct transition *a, const struct transition *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = a->outcomes[i].state == b->outcomes[i].state &&
               a->outcomes[i].attacker_dies == b->outcomes[i].attacker_dies &&
               a->outcomes[i].probability == b->outcomes[i].probability;
    return same;
}

static const struct option *options_of(struct ceiling *ceiling, int hunter, int state) {
    uint64_t key = (uint64_t)state * MOST_HUNTERS + (uint64_t)hunter;
    if (table_find(&ceiling->options, &key))
        return table_pointer(&ceiling->options, &key);
    struct option *list = NULL;
    for (const struct conceivable_attack *attack = ceiling->attacks[hunter]; attack;
         attack = attack->next) {
        const struct transition *transition =
            defender_transition(ceiling->defender, attack->key, &attack->engagement, state);
        struct option *same = list;
        while (same && !same_transition(same->transition, transition))
            same = same->next;
        if (!same) {
            same = NEW_ARRAY(ceiling->options.work, struct option, 1);
            *same = (struct option){list, transition, true};
            list = same;
        }
        same->adjacent &= attack->adjacent;
        work_spend(ceiling->options.work, 16);
    }
    table_add_pointer(&ceiling->options, &key, list);
    return list;
}

static double solve(struct ceiling *ceiling, uint64_t left, int state, int cells);

// Returns early, with too low a chance, once `to_beat` is out of reach.
static double solve_after(struct ceiling *ceiling, const struct transition *transition,
                          bool adjacent, uint64_t left, int cells, double to_beat) {
    double chance = 0;
    double untried = 1;
    for (const struct outcome *end = transition->outcomes;
         end < transition->outcomes + transition->count && chance + untried > to_beat; end++) {
        bool holds = adjacent && !end->attacker_dies && ceiling->counts_cells;
        chance += end->probability * solve(ceiling, left, end->state, max_int(cells - holds, 0));
        untried -= end->probability;
    }
    work_spend(ceiling->chances.work, 4L * transition->count);
    return chance;
}

static double solve(struct ceiling *ceiling, uint64_t left, int state, int cells) {
    if (state == STATE_DEAD || !left)
        return state == STATE_DEAD;
    cells = min_int(cells, count_bits(left));
    const uint64_t key[] = {left, (uint64_t)state << 8 | (uint64_t)cells};
    const uint64_t *known = table_find(&ceiling->chances, key);
    double best = 0;
    if (known)
        return *(const double *)memcpy(&best, known, sizeof best);
    for (uint64_t rest = left; rest && best < 1; rest &= rest - 1) {
        int hunter = first_bit(rest);
        for (const struct option *option = options_of(ceiling, hunter, state); option;
             option = option->next) {
            if (option->adjacent && cells == 0)
                continue;
            double chance = solve_after(ceiling, option->transition, option->adjacent,
                                        left & ~(UINT64_C(1) << hunter), cells, best);
            best = chance > best ? chance : best;
        }
    }
    memcpy(table_add(&ceiling->chances, key), &best, sizeof best);
    return best;
}

static int state_of(struct ceiling *ceiling, const struct unit *target) {
    const struct unit *first = ceiling->defender->unit;
    struct condition condition = {
        target->hp, .statuses = first->statuses | (target->statuses & first->def->rules->felt)};
    memcpy(condition.uses, target->uses, sizeof condition.uses);
    return defender_state(ceiling->defender, condition);
}

// Counts the usable cells beside the target. A hunter that has acted keeps its cell, but `actor` is
// about to leave its own.
static int free_cells(const struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                      const uint64_t *places, int actor) {
    int count = 0;
    for (unsigned rest = ceiling->beside; rest; rest &= rest - 1) {
        int other = battle_occupant(
            battle,
            neighbour(battle->rules->grid, battle->units[ceiling->target].cell, first_bit(rest)));
        count += other == NOBODY || other == actor || !ceiling->counts_cells || !places[other] ||
                 places[other] & left;
    }
    return count;
}

double ceiling_at(struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                  const uint64_t *places, int actor) {
    if (count_bits(left) > MOST_IN_CEILING)
        return 1;
    return solve(ceiling, left, state_of(ceiling, &battle->units[ceiling->target]),
                 free_cells(ceiling, battle, left, places, actor));
}

double ceiling_after(struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                     const uint64_t *places, const struct engagement *engagement) {
    if (count_bits(left) > MOST_IN_CEILING)
        return 1;
    const struct unit *attacker = engagement->fighters[ATTACKER].unit;
    const struct transition *transition =
        defender_transition(ceiling->defender, fight_key_of(engagement, unit_fingerprint(attacker)),
                            engagement, state_of(ceiling, &battle->units[ceiling->target]));
    return solve_after(ceiling, transition, engagement->distance == 1, left,
                       free_cells(ceiling, battle, left, places, attacker->def->number), -1);
}
