#include "core/tactics/ai/yield.h"

#include "core/tactics/ai/status_worth.h"
#include "core/tactics/area.h"
#include <math.h>

static const float OBJECTIVE_TARGET = 4; // times another unit
static const float FRIENDLY_FIRE = 1.5F; // times the same harm to a foe
// A cooldown costs this part of what its weapon would add in a round, so it is kept for a moment
// that is better than usual.
static const float THRIFT = 0.3F;

void judge_begin(struct judge *judge, struct fight_cache *fights, const struct battle *battle,
                 const float *worths) {
    judge->fights = fights;
    judge->battle = battle;
    judge->worths = worths;
    judge->pair_of[ATTACKER] = NOBODY;
    if (battle->rules->status_count > 0)
        memset(judge->statuses, 0, sizeof judge->statuses);
}

static float worth_of(const struct judge *judge, const struct unit *unit, int side) {
    if (judge->worths)
        return judge->worths[unit->def->number];
    return (unit->side == side ? must_live(judge->battle, unit)
                               : is_quarry(judge->battle, side, unit))
               ? OBJECTIVE_TARGET
               : 1;
}

static const struct known_status *know_status(struct judge *judge, int unit, int status) {
    struct known_status *known = &judge->statuses[(unit + 5 * status) % COUNT_OF(judge->statuses)];
    struct work *work = judge->fights->work;
    if (known->unit != unit + 1 || known->status != status)
        *known = (struct known_status){unit + 1, status,
                                       status_effect(judge->fights, judge->battle, unit, status),
                                       rounds_gained(work, judge->battle, unit, status),
                                       rounds_left(work, judge->battle, unit, status)};
    return known;
}

// What the statuses that one side of a fight inflicts are worth to the other.
static float worth_inflicted(struct judge *judge, const struct engagement *engagement,
                             enum role role) {
    struct arena_mark mark = work_mark(judge->fights->work);
    const struct fight_results *results = fight_results(judge->fights, engagement);
    int victim = engagement->fighters[other_role(role)].unit->def->number;
    float worth = 0;
    for (uint32_t rest = results->inflicts[role]; rest; rest &= rest - 1) {
        const struct known_status *known = know_status(judge, victim, first_bit(rest));
        worth += (float)chance_to_inflict(results, role, first_bit(rest)) * known->effect *
                 known->gained;
    }
    work_release(judge->fights->work, mark);
    return worth;
}

static void weigh_fight(struct judge *judge, struct action action, int victim,
                        struct yield *yield) {
    const struct unit *unit = &judge->battle->units[action.unit];
    const struct unit *other = &judge->battle->units[victim];
    if (judge->pair_of[ATTACKER] != action.unit || judge->pair_of[DEFENDER] != victim) {
        judge->pair_of[ATTACKER] = action.unit;
        judge->pair_of[DEFENDER] = victim;
        judge->pair = pair_fingerprint(unit, other);
    }
    struct engagement engagement;
    engage(&engagement, judge->battle, action, victim);
    struct fight_summary odds = summarize(judge->fights, &engagement, judge->pair);
    bool is_friend = other->side == unit->side;
    float sign = is_friend ? -FRIENDLY_FIRE : 1;
    if (!is_friend && odds.kill > 0 && must_spare(judge->battle, unit->side, other))
        sign = -1000;
    float worth = sign * worth_of(judge, other, unit->side);
    yield->kills += worth * (float)odds.kill;
    yield->damage += worth * odds.dealt / (float)other->def->max_hp;
    if (odds.inflicts)
        yield->statuses += worth_inflicted(judge, &engagement, DEFENDER) -
                           sign * worth_inflicted(judge, &engagement, ATTACKER);
    yield->kill = (float)odds.kill;
    yield->dealt = odds.dealt;
    yield->death = (float)odds.death;
    yield->taken = odds.taken;
}

static void weigh_item(struct judge *judge, struct action action, struct yield *yield) {
    const struct unit *target = &judge->battle->units[action.target];
    const struct item *item = &judge->battle->units[action.unit].def->items[action.item];
    int healed = min_int(item->heal, target->def->max_hp - target->hp);
    yield->healing = (float)healed / (float)target->def->max_hp *
                     (judge->worths ? judge->worths[action.target] : 1);
    yield->taken = action.target == action.unit ? (float)-healed : 0;
    for (uint32_t rest = item->grants | (item->cures & target->statuses); rest; rest &= rest - 1) {
        const struct known_status *known = know_status(judge, action.target, first_bit(rest));
        yield->statuses +=
            known->effect * (item->grants >> first_bit(rest) & 1 ? known->gained : -known->left);
    }
}

struct yield weigh_deed(struct judge *judge, struct action action) {
    const struct unit_definition *def = judge->battle->units[action.unit].def;
    struct yield yield = {0};
    if (action.kind == ACTION_ATTACK)
        weigh_fight(judge, action, action.target, &yield);
    else if (action.kind == ACTION_ITEM)
        weigh_item(judge, action, &yield);
    for (int victim = NOBODY; action.kind == ACTION_AREA &&
                              (victim = next_victim(judge->battle, action, victim)) != NOBODY;)
        weigh_fight(judge, action, victim, &yield);
    if (action.kind == ACTION_AREA)
        work_spend(judge->fights->work, judge->battle->unit_count);
    // An attack that may hurt is of use whatever the counter may inflict.
    yield.is_useful = action.kind == ACTION_ITEM
                          ? yield.healing + yield.statuses > 0
                          : yield.kills + yield.damage + fmaxf(yield.statuses, 0) > 0;
    uint32_t cooldown =
        is_attack(action) ? def->weapons[action.weapon].cooldown : def->items[action.item].cooldown;
    if (cooldown)
        yield.statuses += THRIFT * know_status(judge, action.unit, first_bit(cooldown))->effect;
    return yield;
}
