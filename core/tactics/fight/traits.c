#include "core/tactics/fight/traits.h"

static uint64_t footing_bits(const struct fighter *fighter, bool with_terrain) {
    enum { BITS = 11, MASK = (1 << BITS) - 1 };
    struct cover cover = fighter->cover;
    return (uint64_t)(with_terrain ? fighter->terrain : 0) << 3 * BITS |
           (uint64_t)(cover.defense & MASK) << 2 * BITS | (uint64_t)(cover.avoid & MASK) << BITS |
           (uint64_t)(cover.resistance & MASK);
}

uint64_t fight_key_of(const struct engagement *engagement, uint64_t pair) {
    static const struct formulas none;
    const struct fighter *fighters = engagement->fighters;
    const struct formulas *formulas = fighters[ATTACKER].unit->def->rules->formulas;
    formulas = formulas ? formulas : &none;
    uint64_t answers = answering_weapons(engagement);
    bool by_name = formulas->reads_terrain;
    uint64_t own = answers || by_name || formulas->reads_cover
                       ? footing_bits(&fighters[ATTACKER], by_name)
                       : 0;
    uint64_t distance = formulas->reads_distance ? (uint64_t)engagement->distance : 0;
    uint64_t round = formulas->reads_round ? (uint64_t)engagement->round : 0;
    uint64_t key = hash_on(pair, own << 16 | distance << 3 | (uint64_t)engagement->weapon);
    key = hash_on(key, footing_bits(&fighters[DEFENDER], by_name) << 19 | round << 8 | answers);
    for (uint32_t rest = formulas->readings; rest; rest &= rest - 1)
        key = hash_on(key, (uint64_t)(uint32_t)fighters[ATTACKER].readings[first_bit(rest)] << 32 |
                               (uint32_t)fighters[DEFENDER].readings[first_bit(rest)]);
    return scramble(key);
}

bool fight_reads_hp(const struct fight *fight, enum role role) {
    return fight->schedule_reads[role] || reads_in_strikes(&fight->sides[role]) >> OWN_HP & 1 ||
           reads_in_strikes(&fight->sides[other_role(role)]) >> OTHER_HP & 1;
}

bool fight_damage_adds_up(const struct fight *fight) {
    const struct fight_side *defender = &fight->sides[DEFENDER];
    return !fight_reads_hp(fight, DEFENDER) && !(defender->drains && defender->strikes > 0) &&
           !(fight->sides[ATTACKER].inflicts & fight->rules->felt);
}

int fight_most_wear(const struct fight *fight) {
    return fight->schedule_reads[DEFENDER] ? MOST_STRIKES : fight->sides[DEFENDER].strikes;
}
