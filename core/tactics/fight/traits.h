// What solvers may assume about fights, so that none of them has to know a rule.
#pragma once

#include "core/base/random.h"
#include "core/tactics/fight/fight.h"

// Mixes one more word into a hash.
static inline uint64_t hash_on(uint64_t hash, uint64_t word) {
    return scramble(hash + 0x9e3779b97f4a7c15U) + word;
}

// The most strikes that a weapon can make in any one fight.
static inline int most_strikes(const struct rules *rules, const struct weapon *weapon) {
    const struct formulas *formulas = rules->formulas;
    if (formulas && (formulas->each[FORMULA_ROUNDS].given || formulas->each[FORMULA_STRIKES].given))
        return MOST_STRIKES;
    return weapon->brave ? 4 : 2;
}

// A weapon's uses, capped at the most that one fight can spend.
static inline int uses_in_one_fight(const struct unit *unit, int weapon) {
    return min_int(unit->uses[weapon], most_strikes(unit->def->rules, &unit->def->weapons[weapon]));
}

// A hash of everything about a unit that can affect one fight.
static inline uint64_t unit_fingerprint(const struct unit *unit) {
    const struct unit_definition *def = unit->def;
    uint64_t hash = (uint64_t)(unit->statuses & def->rules->felt) << 32 |
                    (uint64_t)def->number << 16 | (uint64_t)unit->hp << 3 | unit->equipped;
    for (int i = 0; i < def->weapon_count; i++)
        if (unit->uses[i] != UNLIMITED_USES)
            hash = hash_on(hash, MOST_WEAPONS * (uint64_t)uses_in_one_fight(unit, i) + (uint64_t)i);
    return scramble(hash);
}

// Engagements with the same key are the same fight. The key hashes only what the rules can read, so
// many cells share a key. `pair` is from pair_fingerprint.
uint64_t fight_key_of(const struct engagement *engagement, uint64_t pair);

static inline uint64_t pair_fingerprint(const struct unit *attacker, const struct unit *defender) {
    return hash_on(unit_fingerprint(attacker), unit_fingerprint(defender));
}

static inline uint64_t fight_key(const struct engagement *engagement) {
    return fight_key_of(engagement, pair_fingerprint(engagement->fighters[ATTACKER].unit,
                                                     engagement->fighters[DEFENDER].unit));
}

// Whether one side's HP affects the fight, other than by running out.
bool fight_reads_hp(const struct fight *fight, enum role role);

// Whether each side has several rounds, so that an early kill saves much damage.
static inline bool fight_is_long(const struct fight *fight) {
    return fight->sides[ATTACKER].rounds > 1 && fight->sides[DEFENDER].rounds > 1;
}

// Whether the defender's loss would be the same at any HP, so that its losses over several fights
// simply add up for as long as its weapons last.
bool fight_damage_adds_up(const struct fight *fight);

// The most weapon uses that this attack can cost the defender, whatever the defender's HP.
int fight_most_wear(const struct fight *fight);
