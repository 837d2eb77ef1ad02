#include "core/tactics/threat/attack.h"

#include <string.h>

#include "core/base/random.h"
#include "core/tactics/odds.h"

// Chances that differ by less than this share are the same but for rounding.
static const double ROUNDING = 1e-13;

struct attack_cache attack_cache_create(struct work *work, const struct battle *battle, int unit) {
    struct attack_cache cache = {.battle = battle, .unit = unit};
    table_reset(&cache.by_circumstances, work, 2, 1, 0);
    table_reset(&cache.by_effect, work, 1, 1, 0);
    return cache;
}

static int compare_harms(const void *first, const void *second) {
    const struct harm *a = first;
    const struct harm *b = second;
    return a->damage != b->damage ? a->damage - b->damage : a->foe_dies - b->foe_dies;
}

// What a fight does to the unit, were it to start with so many uses.
static int list_harms(const struct fight *fight, int uses, struct harm harms[MOST_ENDINGS]) {
    struct ending endings[MOST_ENDINGS];
    struct fight_state start = fight->start;
    start.uses[DEFENDER] = uses;
    int count = fight_endings(fight, start, endings);
    for (int i = 0; i < count; i++)
        harms[i] = (struct harm){start.hp[DEFENDER] - endings[i].hp[DEFENDER],
                                 endings[i].hp[ATTACKER] == 0, endings[i].probability};
    qsort(harms, (size_t)count, sizeof *harms, compare_harms);
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        if (distinct > 0 && compare_harms(&harms[distinct - 1], &harms[i]) == 0)
            harms[distinct - 1].probability += harms[i].probability;
        else
            harms[distinct++] = harms[i];
    }
    return distinct;
}

static void raise_to(double *at_least, int hp, const struct harm *harms, int count) {
    double chance = 0;
    for (int damage = hp; damage >= 0; damage--) {
        for (; count > 0 && harms[count - 1].damage == damage; count--)
            chance += harms[count - 1].probability;
        at_least[damage] = chance > at_least[damage] ? chance : at_least[damage];
    }
}

static void work_out(struct work *work, const struct rules *rules, struct foe_attack *attack) {
    struct unit unit = *attack->unit.unit;
    struct fighter defender = {&unit, attack->unit.cover};
    unit.weapon.drain = false;
    struct fight fight = fight_prepare(rules, attack->foe, defender, attack->distance);
    struct harm harms[MOST_ENDINGS];
    double *at_least = NEW_ZEROED(work, double, unit.hp + 1);
    // The worst for a unit that is not additive is never to strike back, armed or with nothing
    // left.
    int count = list_harms(&fight, attack->additive ? UNLIMITED_USES : 0, harms);
    raise_to(at_least, unit.hp, harms, count);
    attack->at_least = at_least;
    attack->counter_strikes = fight.sides[DEFENDER].strikes;
    if (attack->additive) {
        attack->harm_count = count;
        attack->harms =
            memcpy(NEW_ARRAY(work, struct harm, count), harms, (size_t)count * sizeof *harms);
    } else if (unit.weapon.uses != UNLIMITED_USES) {
        unit.weapon.uses = 0;
        fight = fight_prepare(rules, attack->foe, defender, attack->distance);
        raise_to(at_least, unit.hp, harms, list_harms(&fight, 0, harms));
    }
    work_spend(work, 256L * count + unit.hp);
}

static uint64_t effect_hash(const struct foe_attack *attack) {
    uint64_t hash = (uint64_t)attack->counter_strikes;
    for (const struct harm *harm = attack->harms; harm < attack->harms + attack->harm_count; harm++)
        hash = scramble(hash + (uint64_t)(2 * harm->damage + harm->foe_dies)) +
               (uint64_t)(harm->probability * 1e9);
    return hash;
}

static bool same_effect(const struct foe_attack *a, const struct foe_attack *b) {
    bool same = a->harm_count == b->harm_count && a->counter_strikes == b->counter_strikes;
    for (int i = 0; same && i < a->harm_count; i++) {
        double ratio = a->harms[i].probability / b->harms[i].probability;
        same = compare_harms(&a->harms[i], &b->harms[i]) == 0 && ratio > 1 - ROUNDING &&
               ratio < 1 + ROUNDING;
    }
    return same;
}

// This attack, or an earlier one with the same effect.
static const struct foe_attack *first_of_its_effect(struct attack_cache *cache,
                                                    const struct foe_attack *attack) {
    uint64_t hash = effect_hash(attack);
    const struct foe_attack *earlier = table_pointer(&cache->by_effect, &hash);
    if (!earlier)
        table_add_pointer(&cache->by_effect, &hash, attack);
    return earlier && same_effect(earlier, attack) ? earlier : attack;
}

static uint64_t packed(struct cover cover, int tag) {
    return (uint64_t)(uint16_t)cover.defense << 48 | (uint64_t)(uint16_t)cover.avoid << 32 |
           (uint64_t)(uint16_t)cover.resistance << 16 | (uint64_t)tag;
}

const struct foe_attack *attack_from(struct attack_cache *cache, int foe, struct cell post,
                                     bool additive) {
    const struct battle *battle = cache->battle;
    const struct unit *unit = &battle->units[cache->unit];
    int distance = cell_distance(post, unit->cell);
    bool countered = unit_can_strike(unit, distance);
    struct fighter defender = {unit, battle_cover(battle, unit, unit->cell)};
    struct fighter attacker = {&battle->units[foe], {0}};
    if (countered)
        attacker.cover = battle_cover(battle, attacker.unit, post);

    uint64_t key[] = {packed(attacker.cover, foe),
                      packed(defender.cover, 2 * countered + additive)};
    const struct foe_attack *known = table_pointer(&cache->by_circumstances, key);
    if (known)
        return known;
    struct work *work = cache->by_effect.work;
    struct foe_attack *attack = NEW_ARRAY(work, struct foe_attack, 1);
    *attack = (struct foe_attack){++cache->count, additive, .foe = attacker, .unit = defender,
                                  .distance = distance};
    work_out(work, battle->rules, attack);
    known = additive ? first_of_its_effect(cache, attack) : attack;
    table_add_pointer(&cache->by_circumstances, key, known);
    return known;
}

bool attack_covers(const struct foe_attack *a, const struct foe_attack *b) {
    if (a == b || !a->additive)
        return a == b;
    // The chance for `b` only falls past one of its own damages, so those are the ones to check.
    for (int i = 0; i < b->harm_count; i++) {
        int damage = b->harms[i].damage;
        if (a->at_least[damage] < b->at_least[damage] * (1 - ROUNDING))
            return false;
    }
    return true;
}
