#include "core/tactics/fight/defender.h"

#include <string.h>

#include "core/tactics/fight/odds.h"
#include "core/tactics/fight/traits.h"

enum { KEY_WORDS = (sizeof(struct condition) + 7) / 8, FEW_ENDINGS = 48 };

int defender_state(struct defender *defender, struct condition condition) {
    if (condition.hp == 0 && defender->states.count > STATE_DEAD)
        return STATE_DEAD;
    int *known = defender->by_hp && condition.statuses == defender->unit->statuses
                     ? &defender->by_hp[condition.hp]
                     : NULL;
    if (known && *known >= 0)
        return *known;
    uint64_t key[KEY_WORDS] = {0};
    memcpy(key, &condition, sizeof condition);
    uint64_t *number = known ? NULL : table_find(&defender->states, key);
    if (!number) {
        number = table_add(&defender->states, key);
        *number = (uint64_t)defender->states.count - 1;
    }
    if (known)
        *known = (int)*number;
    return (int)*number;
}

struct defender defender_create(struct work *work, const struct unit *unit, int most_fights) {
    const struct unit_definition *def = unit->def;
    struct defender defender = {.work = work, .unit = unit};
    struct condition first = {.hp = unit->hp, .statuses = unit->statuses};
    bool wears = false;
    for (int i = 0; i < def->weapon_count; i++) {
        bool lasts = unit->uses[i] >= most_fights * most_strikes(def->rules, &def->weapons[i]);
        first.uses[i] = (int16_t)(lasts ? UNLIMITED_USES : unit->uses[i]);
        wears |= first.uses[i] > 0;
    }
    defender.by_hp = wears ? NULL : NEW_UNSET(work, int, def->max_hp + 1);
    table_reset(&defender.states, work, KEY_WORDS, 1, 0);
    table_reset(&defender.transitions, work, 2, 1, 0);
    defender_state(&defender, (struct condition){0});
    defender_state(&defender, first);
    return defender;
}

struct unit defender_unit(const struct defender *defender, int state) {
    struct condition condition = defender_condition(defender, state);
    struct unit unit = *defender->unit;
    unit.hp = condition.hp;
    memcpy(unit.uses, condition.uses, sizeof unit.uses);
    unit_gain_all(&unit, condition.statuses & ~unit.statuses);
    return unit;
}

// A key for the parts of an ending that matter to the defender's later fights.
static uint64_t defenders_part(const struct ending *ending) {
    int hp = ending->hp[DEFENDER];
    uint64_t rest = hp > 0 ? 2 * (uint64_t)ending->spent[DEFENDER] + ending->landed[ATTACKER] : 0;
    return rest << 32 | (uint64_t)(2 * hp + (ending->hp[ATTACKER] > 0));
}

// Merges the endings with the same defenders_part, and returns the new index of `marked`.
static int merge_endings(struct work *work, struct endings *endings, const struct ending *marked) {
    int found = 0;
    struct table places = {0};
    if (endings->count > FEW_ENDINGS)
        table_reset(&places, work, 1, 1, 0);
    uint64_t few[FEW_ENDINGS];
    int count = 0;
    for (int i = 0; i < endings->count; i++) {
        uint64_t key = defenders_part(&endings->items[i]);
        int place = 0;
        if (places.work) {
            const uint64_t *known = table_find(&places, &key);
            place = known ? (int)*known : (int)(*table_add(&places, &key) = (uint64_t)count);
        } else {
            for (few[count] = key; few[place] != key;)
                place++;
        }
        found = &endings->items[i] == marked ? place : found;
        if (place == count)
            endings->items[count++] = endings->items[i];
        else
            endings->items[place].probability += endings->items[i].probability;
    }
    work_spend(work, 8L * endings->count);
    endings->count = count;
    return found;
}

// Moves a fight's endings out of its scratch memory, and releases that memory. If the endings do
// not fit, the memory is kept and `spare` is enlarged for the next fight.
static void keep_only(struct defender *defender, struct arena_mark mark, struct endings *endings,
                      struct ending few[FEW_ENDINGS]) {
    if (endings->count > max_int(FEW_ENDINGS, defender->room)) {
        defender->spare = NEW_ARRAY(defender->work, struct ending, 2 * endings->count);
        defender->room = 2 * endings->count;
        return;
    }
    endings->items = memcpy(endings->count > FEW_ENDINGS ? defender->spare : few, endings->items,
                            (size_t)endings->count * sizeof *few);
    work_release(defender->work, mark);
}

// Adds an outcome for each way in which the statuses in doubt can be rolled.
static void add_outcomes(struct defender *defender, struct transition *transition,
                         struct outcome outcome, struct condition condition, uint32_t in_doubt,
                         const uint8_t *chances) {
    if (!in_doubt) {
        outcome.state = defender_state(defender, condition);
        transition->outcomes[transition->count++] = outcome;
        work_spend(defender->work, 4);
        return;
    }
    double chance = chances[first_bit(in_doubt)] / 100.0;
    struct outcome spared = {0, outcome.attacker_dies, outcome.probability * (1 - chance)};
    if (chance < 1)
        add_outcomes(defender, transition, spared, condition, in_doubt & (in_doubt - 1), chances);
    outcome.probability *= chance;
    condition.statuses |= UINT32_C(1) << first_bit(in_doubt);
    add_outcomes(defender, transition, outcome, condition, in_doubt & (in_doubt - 1), chances);
}

static int likeliest_outcome(const struct transition *transition, int first) {
    int best = first;
    for (int i = first; i < transition->count; i++)
        best =
            transition->outcomes[i].probability > transition->outcomes[best].probability ? i : best;
    return best;
}

const struct transition *fresh_transition(struct defender *defender, struct engagement engagement,
                                          int state) {
    static const struct transition impossible;
    struct work *work = defender->work;
    const struct unit unit = defender_unit(defender, state);
    engagement.fighters[DEFENDER].unit = &unit;
    if (!unit_can_target(engagement.fighters[ATTACKER].unit, engagement.weapon, &unit))
        return &impossible;

    struct arena_mark mark = work_mark(work);
    struct fight fight;
    fight_prepare(&fight, work, &engagement);
    const struct fight_side *attacker = &fight.sides[ATTACKER];
    uint32_t in_doubt = attacker->inflicts & fight.rules->felt & ~unit.statuses;
    struct endings endings = fight_endings(&fight, DEFENDER_WEAR | (in_doubt ? WHO_LANDED : 0));
    double loss = 0;
    for (int i = 0; i < endings.count; i++)
        loss += (fight.start.hp[ATTACKER] - endings.items[i].hp[ATTACKER]) *
                endings.items[i].probability;
    int place = merge_endings(work, &endings, likeliest_ending(endings));
    struct ending few[FEW_ENDINGS];
    keep_only(defender, mark, &endings, few);

    const struct ending *likeliest = &endings.items[place];
    size_t most = (size_t)endings.count;
    for (uint32_t rest = in_doubt; rest; rest &= rest - 1)
        most *= attacker->chances[first_bit(rest)] < 100 ? 2 : 1;
    struct transition *transition =
        work_alloc(work, 1, sizeof *transition + most * sizeof(struct outcome));
    *transition = (struct transition){.attacker_loss = loss};
    int held = fight.sides[DEFENDER].weapon;
    const struct condition before = defender_condition(defender, state);
    for (const struct ending *end = endings.items; end < endings.items + endings.count; end++) {
        struct condition condition = before;
        condition.hp = end->hp[DEFENDER];
        if (end->spent[DEFENDER])
            condition.uses[held] = (int16_t)(condition.uses[held] - end->spent[DEFENDER]);
        int first = transition->count;
        add_outcomes(defender, transition,
                     (struct outcome){0, end->hp[ATTACKER] == 0, end->probability}, condition,
                     end->landed[ATTACKER] ? in_doubt : 0, attacker->chances);
        if (end == likeliest)
            transition->likeliest = likeliest_outcome(transition, first);
        transition->kill += end->hp[DEFENDER] == 0 ? end->probability : 0;
        transition->death += end->hp[ATTACKER] == 0 ? end->probability : 0;
    }
    return transition;
}

const struct transition *defender_transition(struct defender *defender, uint64_t key,
                                             const struct engagement *engagement, int state) {
    const uint64_t words[] = {key, (uint64_t)state};
    const struct transition *known = table_pointer(&defender->transitions, words);
    if (!known) {
        known = fresh_transition(defender, *engagement, state);
        table_add_pointer(&defender->transitions, words, known);
    }
    return known;
}
