#include "core/tactics/fight/defender.h"

#include <string.h>

#include "core/tactics/fight/odds.h"
#include "core/tactics/fight/traits.h"

enum { KEY_WORDS = (sizeof(struct condition) + 7) / 8, FEW_ENDINGS = 48 };

int defender_state(struct defender *defender, struct condition condition) {
    int *known = defender->by_hp ? &defender->by_hp[condition.hp] : NULL;
    if (known && *known >= 0)
        return *known;
    uint64_t key[KEY_WORDS] = {0};
    if (condition.hp > 0)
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

struct defender defender_create(struct work *work, const struct rules *rules,
                                const struct unit *unit, int most_fights) {
    struct defender defender = {.work = work, .rules = rules, .unit = unit};
    struct condition first = {.hp = unit->hp};
    bool wears = false;
    for (int i = 0; i < unit->weapon_count; i++) {
        bool lasts = unit->uses[i] >= most_fights * most_strikes(rules, &unit->weapons[i]);
        first.uses[i] = (int16_t)(lasts ? UNLIMITED_USES : unit->uses[i]);
        wears |= first.uses[i] > 0;
    }
    defender.by_hp = wears ? NULL : NEW_UNSET(work, int, unit->max_hp + 1);
    table_reset(&defender.states, work, KEY_WORDS, 1, 0);
    defender_state(&defender, (struct condition){0});
    defender_state(&defender, first);
    return defender;
}

// Sums the endings that differ only in the HP of an attacker that lives. Each is left with its
// attacker's HP as 0 or 1.
static void merge_endings(struct work *work, struct endings *endings) {
    struct table places = {0};
    if (endings->count > FEW_ENDINGS)
        table_reset(&places, work, 1, 1, 0);
    int count = 0;
    for (int i = 0; i < endings->count; i++) {
        struct ending ending = endings->items[i];
        ending.hp[ATTACKER] = ending.hp[ATTACKER] > 0;
        ending.defender_uses = ending.hp[DEFENDER] > 0 ? ending.defender_uses : 0;
        int place = 0;
        if (places.work) {
            uint64_t key = (uint64_t)(ending.defender_uses + 1) << 32 |
                           (uint64_t)(2 * ending.hp[DEFENDER] + ending.hp[ATTACKER]);
            const uint64_t *known = table_find(&places, &key);
            place = known ? (int)*known : (int)(*table_add(&places, &key) = (uint64_t)count);
        } else {
            while (place < count && (endings->items[place].hp[DEFENDER] != ending.hp[DEFENDER] ||
                                     endings->items[place].hp[ATTACKER] != ending.hp[ATTACKER] ||
                                     endings->items[place].defender_uses != ending.defender_uses))
                place++;
        }
        if (place == count)
            endings->items[count++] = ending;
        else
            endings->items[place].probability += ending.probability;
        work_spend(work, 8);
    }
    endings->count = count;
}

// Gives back the scratch memory of a fight, if its endings can be moved out of it. If they are too
// many, room is made for the next fight's.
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

const struct transition *defender_transition(struct defender *defender,
                                             struct engagement engagement, int state) {
    struct work *work = defender->work;
    struct condition condition = defender_condition(defender, state);
    struct unit unit = *defender->unit;
    unit.hp = condition.hp;
    memcpy(unit.uses, condition.uses, sizeof unit.uses);
    engagement.fighters[DEFENDER].unit = &unit;

    struct arena_mark mark = work_mark(work);
    struct fight fight;
    fight_prepare(&fight, work, defender->rules, &engagement);
    struct endings endings = fight_endings(&fight, true);
    double loss = 0;
    for (int i = 0; i < endings.count; i++)
        loss += (fight.start.hp[ATTACKER] - endings.items[i].hp[ATTACKER]) *
                endings.items[i].probability;
    merge_endings(work, &endings);
    struct ending few[FEW_ENDINGS];
    keep_only(defender, mark, &endings, few);

    struct transition *transition =
        work_alloc(work, 1, sizeof *transition + (size_t)endings.count * sizeof(struct outcome));
    *transition = (struct transition){.attacker_loss = loss, .count = endings.count};
    for (int i = 0; i < endings.count; i++) {
        const struct ending *ending = &endings.items[i];
        condition.hp = ending->hp[DEFENDER];
        if (fight.sides[DEFENDER].weapon != NO_WEAPON)
            condition.uses[fight.sides[DEFENDER].weapon] = (int16_t)ending->defender_uses;
        transition->outcomes[i] = (struct outcome){defender_state(defender, condition),
                                                   ending->hp[ATTACKER] == 0, ending->probability};
        transition->kill += ending->hp[DEFENDER] == 0 ? ending->probability : 0;
        transition->death += ending->hp[ATTACKER] == 0 ? ending->probability : 0;
    }
    return transition;
}
