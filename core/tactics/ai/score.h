// What a unit might do on its turn, and why.
#pragma once

#include "core/tactics/battle.h"

enum { MOST_TERMS = 10 };
static const float SCORE_PER_UNIT = 1e8F; // `careful` and `search` give an average unit 100 points

struct score_term {
    const char *name;
    int64_t value; // in millionths
};

struct scored_action {
    struct action action;
    int path_cost;
    int weapon_place; // in the unit's list as it is now
    int64_t score;    // the sum of the terms
    int term_count;
    struct score_term terms[MOST_TERMS];
};

struct action_list {
    const struct scored_action *actions; // best first
    int count;                           // at least 1: a unit can always stay where it is
};

// The place of an action's weapon in its unit's list; NO_WEAPON if it has none.
static inline int place_of_weapon(const struct unit *unit, struct action action) {
    return is_attack(action) ? weapon_place(unit, action.weapon) : NO_WEAPON;
}

// With no terms yet.
static inline void score_begin(struct scored_action *scored, struct action action, int path_cost,
                               int weapon_place) {
    scored->action = action;
    scored->path_cost = path_cost;
    scored->weapon_place = weapon_place;
    scored->score = scored->term_count = 0;
}

static inline void score_add(struct scored_action *scored, const char *name, int64_t value) {
    ASSERT(scored->term_count < MOST_TERMS);
    scored->terms[scored->term_count++] = (struct score_term){name, value};
    scored->score += value;
}

// A value in average units as a score, to a thousandth of a point. That hides the noise of single
// precision.
static inline int64_t score_of(float value) {
    return (int64_t)(value * (SCORE_PER_UNIT / 1000)) * 1000;
}

// For ranking scored actions: by score, lower path cost, reading order, the target's index, then
// the weapon's place, the item's and the aim.
int score_compare(const void *first, const void *second);
