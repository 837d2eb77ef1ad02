// The one definition of a fight: a schedule of strikes, and what each does. Nothing outside this
// folder knows a rule of fighting.
//
//   base       the numbers that the built-in rules give, from which formulas start
//   forecast   what a game shows before the fight
//   odds       every ending with its chance, carried forward strike by strike
//   roll       one fight played with dice
//   traits     what solvers may assume: which fights are alike, and whether damage adds up
//   cache      the odds of fights that have been met before
//   defender   one unit through several fights
//   upkeep     the formulas that apply outside a fight
#pragma once

#include "core/tactics/fight/fighter.h"

enum blow { BLOW_MISS, BLOW_HIT, BLOW_CRITICAL, BLOWS };

enum {
    CERTAIN = 10000, // hit chances are whole ten-thousandths
    MILLIONTHS = 1000000,
    MOST_STRIKES = 64, // a longer fight is cut off, so a set of strikes is one word
};

struct fight_side {
    int weapon;          // the one held, or NO_WEAPON
    int rounds, strikes; // if nobody dies and nothing breaks; 0 if this side cannot strike
    int max_hp;
    bool drains, wears_on_miss;
    const struct dice *dice;
    int values[FIGHT_FORMULAS];     // for the first strike, with a roll of 0
    uint8_t reads[FIGHT_FORMULAS];  // a bit for each variable that can change such a value
    uint32_t inflicts;              // the statuses that have a chance, if a strike lands
    uint8_t chances[MOST_STATUSES]; // by status, as percentages
    struct formula_values formulas;
};

// The variables that a side's strikes depend on, a bit for each.
static inline int reads_in_strikes(const struct fight_side *side) {
    return side->strikes == 0 ? 0
                              : side->reads[FORMULA_HIT] | side->reads[FORMULA_CRIT] |
                                    side->reads[FORMULA_DAMAGE] | side->reads[FORMULA_CRIT_DAMAGE] |
                                    side->reads[FORMULA_DRAIN];
}

struct fight_state {
    int hp[ROLES], uses[ROLES], landed[ROLES];
    int next; // the strike to come; the count of strikes when the fight is over
};

struct fight {
    struct work *work;
    const struct rules *rules;
    struct fight_side sides[ROLES];
    struct fight_state start;
    int strike_count;
    uint64_t defenders, round_starts; // sets of strikes
    bool schedule_reads[ROLES];       // a value fixed at the start read that side's HP
};

// Under formulas this allocates memory, which must outlive the fight.
void fight_prepare(struct fight *fight, struct work *work, const struct engagement *engagement);

// Whether a weapon of the defender may strike back at the attacker.
static inline bool can_answer(const struct engagement *engagement, int index) {
    const struct unit *unit = engagement->fighters[DEFENDER].unit;
    const struct weapon *weapon = &unit->def->weapons[index];
    return weapon_reaches(weapon, engagement->distance) &&
           unit_can_target(unit, index, engagement->fighters[ATTACKER].unit) &&
           (!engagement->obscured || weapon->arcs) && !weapon->area.size &&
           !attack_weapon(engagement)->area.size && !unit_is_stopped(unit, COUNTERING);
}

// The set of the defender's weapons that may strike back.
static inline unsigned answering_weapons(const struct engagement *engagement) {
    unsigned weapons = 0;
    for (int i = 0; i < engagement->fighters[DEFENDER].unit->def->weapon_count; i++)
        weapons |= (unsigned)can_answer(engagement, i) << i;
    return weapons;
}

static inline bool fight_is_over(const struct fight *fight, const struct fight_state *state) {
    return state->next >= fight->strike_count;
}

static inline enum role fight_striker(const struct fight *fight, int strike) {
    return fight->defenders >> strike & 1 ? DEFENDER : ATTACKER;
}

int fight_work_out(const struct fight *fight, enum role role, enum formula formula,
                   const struct fight_state *state, int roll, int dealt);

// The value of a formula for a strike made in some state.
static inline int fight_value(const struct fight *fight, enum role role, enum formula formula,
                              const struct fight_state *state, int roll) {
    const struct fight_side *side = &fight->sides[role];
    return side->reads[formula] ? fight_work_out(fight, role, formula, state, roll, 0)
                                : side->values[formula];
}

// The chances, in millionths, that a strike lands, and that it is critical as well.
struct aim {
    int lands, critical;
};

struct aim fight_aim(const struct fight *fight, enum role role, const struct fight_state *state);

struct strike {
    enum blow blow;
    int roll, damage;
};

static inline struct strike fight_blow(const struct fight *fight, enum role role,
                                       const struct fight_state *state, enum blow blow, int roll) {
    enum formula formula = blow == BLOW_HIT ? FORMULA_DAMAGE : FORMULA_CRIT_DAMAGE;
    return (struct strike){blow, roll,
                           blow == BLOW_MISS ? 0 : fight_value(fight, role, formula, state, roll)};
}

// Applies the strike to come, and moves on to the next one that takes place.
static inline void fight_strike(const struct fight *fight, struct fight_state *state,
                                struct strike strike) {
    enum role role = fight_striker(fight, state->next);
    enum role other = other_role(role);
    const struct fight_side *side = &fight->sides[role];
    if (strike.blow != BLOW_MISS) {
        int dealt = min_int(strike.damage, state->hp[other]);
        if (side->drains && state->uses[role] != 0) {
            int gain = fight_work_out(fight, role, FORMULA_DRAIN, state, strike.roll, dealt);
            state->hp[role] = min_int(side->max_hp, state->hp[role] + gain);
        }
        state->hp[other] -= dealt;
        state->landed[role]++;
    }
    if (state->uses[role] > 0 && (strike.blow != BLOW_MISS || side->wears_on_miss))
        state->uses[role]--;

    state->next = state->hp[other] == 0 ? fight->strike_count : state->next + 1;
    // A round once begun is finished, but a round needs a use left to begin.
    for (bool skipping = false; !fight_is_over(fight, state); state->next++) {
        if (fight->round_starts >> state->next & 1)
            skipping = state->uses[fight_striker(fight, state->next)] == 0;
        if (!skipping)
            break;
    }
}
