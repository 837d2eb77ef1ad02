// What solvers may assume about fights, so that none of them has to know a rule.
#pragma once

#include "core/base/random.h"
#include "core/tactics/fight/fight.h"

// Two engagements of the same two units, each in the same condition, are the same fight if their
// keys are equal. The low KEY_FREE_BITS of each word are 0, for the caller to name the units in.
enum { FIGHT_KEY_WORDS = 2, KEY_FREE_BITS = 12 };

struct fight_key {
    uint64_t words[FIGHT_KEY_WORDS];
};

static inline uint64_t footing_bits(const struct fighter *fighter, bool with_terrain) {
    enum { BITS = 11, MASK = (1 << BITS) - 1 };
    struct cover cover = fighter->cover;
    return (uint64_t)(with_terrain ? fighter->terrain : 0) << 3 * BITS |
           (uint64_t)(cover.defense & MASK) << 2 * BITS | (uint64_t)(cover.avoid & MASK) << BITS |
           (uint64_t)(cover.resistance & MASK);
}

static inline struct fight_key fight_key(const struct rules *rules,
                                         const struct engagement *engagement) {
    const struct formulas *formulas = rules->formulas;
    uint64_t answers = answering_weapons(engagement);
    bool by_name = formulas && formulas->reads_terrain;
    uint64_t own = answers || by_name || (formulas && formulas->reads_cover)
                       ? footing_bits(&engagement->fighters[ATTACKER], by_name)
                       : 0;
    uint64_t distance = formulas && formulas->reads_distance ? (uint64_t)engagement->distance : 0;
    return (struct fight_key){
        {(own << 9 | distance << 3 | (uint64_t)engagement->weapon) << KEY_FREE_BITS,
         (footing_bits(&engagement->fighters[DEFENDER], by_name) << 8 | answers) << KEY_FREE_BITS}};
}

// The most strikes that a weapon can make in any one fight.
static inline int most_strikes(const struct rules *rules, const struct weapon *weapon) {
    const struct formulas *formulas = rules->formulas;
    if (formulas && (formulas->each[FORMULA_ROUNDS].given || formulas->each[FORMULA_STRIKES].given))
        return MOST_STRIKES;
    return weapon->brave ? 4 : 2;
}

// A hash of all in a unit's weapons that can change and bears on one fight.
static inline uint64_t arms_hash(const struct rules *rules, const struct unit *unit) {
    uint64_t hash = 0;
    for (int i = 0; i < unit->weapon_count; i++) {
        int weapon = unit->weapon_order[i];
        int uses = unit->uses[weapon];
        bool lasts = uses < 0 || uses >= most_strikes(rules, &unit->weapons[weapon]);
        hash =
            hash * 0x9e3779b97f4a7c15U + (uint64_t)(MOST_WEAPONS * (lasts ? 0 : uses + 1) + weapon);
    }
    return hash;
}

// Whether one side's HP has a say in the fight, other than by running out.
bool fight_reads_hp(const struct fight *fight, enum role role);

// Whether each side has several rounds, so that how soon one falls matters much to the other.
static inline bool fight_is_long(const struct fight *fight) {
    return fight->sides[ATTACKER].rounds > 1 && fight->sides[DEFENDER].rounds > 1;
}

// Whether the defender's loss would be the same at any HP, so that its losses over several fights
// simply add up for as long as its weapons last.
bool fight_damage_adds_up(const struct fight *fight);

// The most uses that this attack can cost the defender, at any HP of its own.
int fight_most_wear(const struct fight *fight);
