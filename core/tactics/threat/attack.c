#include "core/tactics/threat/attack.h"

#include <limits.h>

#include "core/tactics/fight/traits.h"

enum { MOST_CONDITIONS = 4096, MOST_ENDINGS = 1 << 18 }; // to look at for one bound

// All that is known of one fight. Each of its two forms as an attack is made when first needed.
struct known_fight {
    struct engagement engagement;
    bool adds_up;
    int wear;
    int uses; // left in the weapon that the unit strikes back with; INT_MAX if it cannot break
    const struct foe_attack *as_additive, *as_general;
};

struct attack_cache attack_cache_create(struct work *work, const struct battle *battle, int unit) {
    struct attack_cache cache = {battle, unit,
                                 .envelope = envelope_create(work, battle->units[unit].hp)};
    table_reset(&cache.by_key, work, FIGHT_KEY_WORDS, 1, 0);
    table_reset(&cache.by_effect, work, 1, 1, 0);
    return cache;
}

static struct known_fight *find_fight(struct attack_cache *cache, const struct origin *origin) {
    const struct battle *battle = cache->battle;
    const struct unit *unit = &battle->units[cache->unit];
    struct engagement engagement = engagement_at(battle, &battle->units[origin->foe],
                                                 origin->weapon, origin->cell, unit, unit->cell);
    struct fight_key key = fight_key(battle->rules, &engagement);
    key.words[0] |= (uint64_t)origin->foe;
    struct work *work = cache->by_key.work;
    work_spend(work, 16);
    struct known_fight *known = table_pointer(&cache->by_key, key.words);
    if (known)
        return known;
    known = NEW_ARRAY(work, struct known_fight, 1);
    struct arena_mark mark = work_mark(work);
    struct fight fight;
    fight_prepare(&fight, work, battle->rules, &engagement);
    int wear = fight_most_wear(&fight);
    int uses = fight.start.uses[DEFENDER];
    *known = (struct known_fight){engagement, fight_damage_adds_up(&fight), wear,
                                  .uses = wear > 0 && uses > 0 ? uses : INT_MAX};
    work_release(work, mark);
    table_add_pointer(&cache->by_key, key.words, known);
    return known;
}

// Gives the number of its endings.
static int add_fight(struct attack_cache *cache, struct engagement engagement,
                     const struct unit *unit) {
    struct work *work = cache->by_key.work;
    struct arena_mark mark = work_mark(work);
    struct fight fight;
    engagement.fighters[DEFENDER].unit = unit;
    fight_prepare(&fight, work, cache->battle->rules, &engagement);
    struct endings endings = fight_endings(&fight, false);
    envelope_add_endings(&cache->envelope, endings, unit->hp);
    work_release(work, mark);
    return endings.count;
}

// More uses than one fight can spend are all alike to it.
static int uses_to_try(const struct rules *rules, const struct unit *unit, int weapon) {
    return min_int(unit->uses[weapon], most_strikes(rules, &unit->weapons[weapon]));
}

// Adds the fight at every HP, and with every number of uses left in the weapons from `weapon` on.
static void add_conditions(struct attack_cache *cache, struct engagement engagement,
                           struct unit unit, int weapon) {
    if (weapon == unit.weapon_count) {
        for (unit.hp = 1; unit.hp <= unit.max_hp; unit.hp++)
            add_fight(cache, engagement, &unit);
        return;
    }
    int most = uses_to_try(cache->battle->rules, &unit, weapon);
    for (int uses = min_int(most, 0); uses <= most; uses++) {
        unit.uses[weapon] = (int16_t)uses;
        add_conditions(cache, engagement, unit, weapon + 1);
    }
}

static struct harms worst_harms(struct attack_cache *cache, struct engagement engagement) {
    const struct unit *unit = &cache->battle->units[cache->unit];
    int conditions = unit->max_hp;
    for (int i = 0; i < unit->weapon_count && conditions <= MOST_CONDITIONS; i++)
        conditions *= max_int(uses_to_try(cache->battle->rules, unit, i), 0) + 1;
    envelope_clear(&cache->envelope);
    if (conditions <= MOST_CONDITIONS &&
        add_fight(cache, engagement, unit) <= MOST_ENDINGS / conditions)
        add_conditions(cache, engagement, *unit, 0);
    else
        envelope_add_harms(&cache->envelope,
                           &(struct harms){&(struct harm){unit->hp, 1, 1}, 1, NULL});
    return envelope_harms(&cache->envelope);
}

static struct harms first_harms(struct attack_cache *cache, struct engagement engagement) {
    envelope_clear(&cache->envelope);
    add_fight(cache, engagement, &cache->battle->units[cache->unit]);
    return envelope_harms(&cache->envelope);
}

static const struct foe_attack *make_attack(struct attack_cache *cache,
                                            const struct known_fight *known, bool additive) {
    struct foe_attack *attack = NEW_ARRAY(cache->by_key.work, struct foe_attack, 1);
    struct harms harms =
        additive ? first_harms(cache, known->engagement) : worst_harms(cache, known->engagement);
    *attack = (struct foe_attack){++cache->count, additive, harms, known->engagement, known->wear};
    if (!additive)
        return attack;
    uint64_t hash = harms_hash(&attack->harms);
    const struct foe_attack *earlier = table_pointer(&cache->by_effect, &hash);
    if (!earlier)
        table_add_pointer(&cache->by_effect, &hash, attack);
    return earlier && harms_equal(&earlier->harms, &attack->harms) ? earlier : attack;
}

int choose_attacks(struct attack_cache *cache, struct origin *origins, int count) {
    bool additive = true;
    int wear = 0;
    int fewest_uses = INT_MAX;
    for (int i = 0, of_this_foe = 0; i < count; i++) {
        struct known_fight *known = find_fight(cache, &origins[i]);
        of_this_foe = starts_foe(origins, i) ? 0 : of_this_foe;
        wear += max_int(0, known->wear - of_this_foe);
        of_this_foe = max_int(of_this_foe, known->wear);
        fewest_uses = min_int(fewest_uses, known->uses);
        // A weapon with just enough uses could be spent before a foe that it cannot reach attacks.
        additive &= known->adds_up && wear < fewest_uses;
        if (additive && !known->as_additive)
            known->as_additive = make_attack(cache, known, true);
        origins[i].attack = known->as_additive;
    }
    for (int i = 0; i < count && !additive; i++) {
        struct known_fight *known = find_fight(cache, &origins[i]);
        if (!known->as_general)
            known->as_general = make_attack(cache, known, false);
        origins[i].attack = known->as_general;
    }
    // Where damage does not add up, even a harmless attack may wear a weapon out.
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!additive || origins[i].attack->harms.at_least[1] > 0)
            origins[kept++] = origins[i];
    return kept;
}
