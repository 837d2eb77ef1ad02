#include "core/tactics/threat/attack.h"

#include <limits.h>

#include "core/tactics/fight/traits.h"

enum { MOST_CONDITIONS = 4096, MOST_ENDINGS = 1 << 18 }; // to look at for one bound

// All that is known of one fight. Its additive and general attacks are each made when first needed.
struct foe_fight {
    struct engagement engagement;
    struct unit attacker;
    bool adds_up;
    int wear;
    int uses; // left in the weapon that the unit strikes back with; INT_MAX if it cannot break
    const struct foe_attack *as_additive, *as_general;
};

struct attack_cache *attack_cache_create(struct work *work, const struct battle *battle, int unit) {
    struct attack_cache *cache = NEW_ARRAY(work, struct attack_cache, 1);
    *cache = (struct attack_cache){battle->units[unit],
                                   .envelope = envelope_create(work, battle->units[unit].hp)};
    for (const struct unit *other = battle->units; other < battle->units + battle->unit_count;
         other++)
        for (int i = 0; i < other->def->weapon_count && other != &battle->units[unit]; i++)
            cache->inflictable |=
                other->def->weapons[i].inflicts & battle->rules->felt & ~cache->unit.statuses;
    table_reset(&cache->by_key, work, 1, 1, 0);
    table_reset(&cache->by_effect, work, 1, 1, 0);
    return cache;
}

struct foe_fight *know_fight(struct attack_cache *cache, const struct engagement *engagement,
                             uint64_t pair) {
    struct work *work = cache->by_key.work;
    uint64_t key = fight_key_of(engagement, pair);
    work_spend(work, 16);
    struct foe_fight *known = table_pointer(&cache->by_key, &key);
    if (known)
        return known;
    known = NEW_ARRAY(work, struct foe_fight, 1);
    struct arena_mark mark = work_mark(work);
    struct fight fight;
    fight_prepare(&fight, work, engagement);
    int wear = fight_most_wear(&fight);
    int uses = fight.start.uses[DEFENDER];
    *known = (struct foe_fight){*engagement, *engagement->fighters[ATTACKER].unit,
                                fight_damage_adds_up(&fight), wear,
                                .uses = wear > 0 && uses > 0 ? uses : INT_MAX};
    known->engagement.fighters[ATTACKER].unit = &known->attacker;
    work_release(work, mark);
    table_add_pointer(&cache->by_key, &key, known);
    return known;
}

// Adds a fight to the envelope, and returns the number of its endings.
static int add_fight(struct attack_cache *cache, struct engagement engagement,
                     const struct unit *unit) {
    struct work *work = cache->by_key.work;
    struct arena_mark mark = work_mark(work);
    struct fight fight;
    engagement.fighters[DEFENDER].unit = unit;
    fight_prepare(&fight, work, &engagement);
    struct endings endings = fight_endings(&fight, 0);
    envelope_add_endings(&cache->envelope, endings, unit->hp);
    work_release(work, mark);
    return endings.count;
}

// Adds the fight at every HP, with any statuses, and with every number of uses left in the weapons
// from `weapon` on.
static void add_conditions(struct attack_cache *cache, struct engagement engagement,
                           struct unit unit, int weapon) {
    if (weapon == unit.def->weapon_count) {
        uint32_t gained = 0;
        do {
            unit.statuses = cache->unit.statuses | gained;
            for (unit.hp = 1; unit.hp <= unit.def->max_hp; unit.hp++)
                add_fight(cache, engagement, &unit);
            gained = (gained - cache->inflictable) & cache->inflictable; // the next subset
        } while (gained);
        return;
    }
    int most = uses_in_one_fight(&unit, weapon);
    for (int uses = min_int(most, 0); uses <= most; uses++) {
        unit.uses[weapon] = (int16_t)uses;
        add_conditions(cache, engagement, unit, weapon + 1);
    }
}

static struct harms worst_harms(struct attack_cache *cache, struct engagement engagement) {
    const struct unit *unit = &cache->unit;
    int conditions = unit->def->max_hp << min_int(count_bits(cache->inflictable), 16);
    for (int i = 0; i < unit->def->weapon_count && conditions <= MOST_CONDITIONS; i++)
        conditions *= max_int(uses_in_one_fight(unit, i), 0) + 1;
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
    add_fight(cache, engagement, &cache->unit);
    return envelope_harms(&cache->envelope);
}

static const struct foe_attack *make_attack(struct attack_cache *cache,
                                            const struct foe_fight *known, bool additive) {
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
        struct foe_fight *known = origins[i].fight;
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
        struct foe_fight *known = origins[i].fight;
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
