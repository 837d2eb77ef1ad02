#include "core/tactics/ai/summary.h"

#include "core/tactics/fight/odds.h"
#include "core/tactics/fight/traits.h"

struct summaries summaries_create(struct work *work, const struct battle *battle) {
    enum { SLOTS_PER_PAIR = 32, MOST_SLOTS = 1 << 15 };
    int slots = 64;
    while (slots < MOST_SLOTS && slots < SLOTS_PER_PAIR * battle->unit_count * battle->unit_count)
        slots *= 2;
    return (struct summaries){work, battle->rules, NEW_ZEROED(work, struct known_summary, slots),
                              (uint64_t)slots - 1};
}

uint64_t unit_fingerprint(const struct battle *battle, int unit) {
    const struct unit *own = &battle->units[unit];
    return scramble(arms_hash(battle->rules, own) + ((uint64_t)own->hp << 48) +
                    ((uint64_t)(unit + 1) << 32));
}

static struct fight_summary work_out(const struct summaries *summaries,
                                     const struct engagement *engagement) {
    struct arena_mark mark = work_mark(summaries->work);
    struct fight fight;
    fight_prepare(&fight, summaries->work, summaries->rules, engagement);
    struct endings endings = fight_endings(&fight, false);
    double deaths[ROLES] = {0};
    double losses[ROLES] = {0};
    bool hurts = false;
    for (const struct ending *end = endings.items; end < endings.items + endings.count; end++) {
        hurts |= end->hp[DEFENDER] < fight.start.hp[DEFENDER];
        for (int role = 0; role < ROLES; role++) {
            deaths[role] += end->hp[role] == 0 ? end->probability : 0;
            losses[role] += (fight.start.hp[role] - end->hp[role]) * end->probability;
        }
    }
    work_release(summaries->work, mark);
    return (struct fight_summary){(float)deaths[DEFENDER], (float)deaths[ATTACKER],
                                  (float)losses[DEFENDER], (float)losses[ATTACKER], hurts};
}

struct fight_summary summarize(struct summaries *summaries, const struct engagement *engagement,
                               uint64_t pair) {
    struct fight_key words = fight_key(summaries->rules, engagement);
    uint64_t key = scramble(scramble(pair + words.words[0]) + words.words[1]);
    struct known_summary *slot = &summaries->slots[key & summaries->mask];
    if (slot->key != key)
        *slot = (struct known_summary){key, work_out(summaries, engagement)};
    work_spend(summaries->work, 8);
    return slot->summary;
}

bool can_hurt_with(struct summaries *summaries, const struct battle *battle, int unit, int weapon,
                   int foe, enum risk risk) {
    const struct unit *own = &battle->units[unit];
    const struct unit *other = &battle->units[foe];
    if (!unit_can_target(own, weapon, other))
        return false;
    uint64_t pair = pair_fingerprint(unit_fingerprint(battle, unit), unit_fingerprint(battle, foe));
    struct engagement engagement = {
        {fighter_at(battle, own, own->cell), fighter_at(battle, other, other->cell)},
        .weapon = weapon,
        .distance = own->weapons[weapon].max_range};
    for (; engagement.distance >= own->weapons[weapon].min_range; engagement.distance--) {
        struct fight_summary odds = summarize(summaries, &engagement, pair);
        if (odds.hurts && (risk == ANY_RISK || odds.death < 0.5F || odds.kill >= odds.death))
            return true;
    }
    return false;
}

bool can_hurt(struct summaries *summaries, const struct battle *battle, int unit, int foe,
              enum risk risk) {
    bool can = false;
    for (int i = 0; i < battle->units[unit].weapon_count && !can; i++)
        can = can_hurt_with(summaries, battle, unit, i, foe, risk);
    return can;
}
