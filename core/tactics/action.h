// A unit's turn: it goes to a cell, and there waits, attacks or uses an item. An attack or the use
// of an item is called its deed.
#pragma once

#include "core/tactics/level.h"

enum action_kind { ACTION_WAIT, ACTION_ATTACK, ACTION_AREA, ACTION_ITEM };

struct action {
    enum action_kind kind;
    int unit;
    struct cell cell;
    int target; // NOBODY for a wait or an area
    int weapon; // NO_WEAPON unless it attacks
    int item;   // NO_ITEM unless it uses one
    struct cell aim;
};

static inline struct action wait_at(int unit, struct cell cell) {
    return (struct action){ACTION_WAIT, unit, cell, NOBODY, NO_WEAPON, NO_ITEM, {0, 0}};
}

static inline struct action attack_from(int unit, struct cell cell, int weapon, int target) {
    return (struct action){ACTION_ATTACK, unit, cell, target, weapon, NO_ITEM, {0, 0}};
}

static inline struct action aim_from(int unit, struct cell cell, int weapon, struct cell aim) {
    return (struct action){ACTION_AREA, unit, cell, NOBODY, weapon, NO_ITEM, aim};
}

static inline struct action use_item_at(int unit, struct cell cell, int item, int target) {
    return (struct action){ACTION_ITEM, unit, cell, target, NO_WEAPON, item, {0, 0}};
}

static inline bool is_attack(struct action action) {
    return action.weapon != NO_WEAPON;
}

static inline bool action_equal(struct action a, struct action b) {
    return a.unit == b.unit && cell_equal(a.cell, b.cell) && a.target == b.target &&
           a.weapon == b.weapon && a.item == b.item && cell_equal(a.aim, b.aim);
}
