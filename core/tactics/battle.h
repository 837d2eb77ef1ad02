// A map with units on it.
//
// An overview of core/tactics. Each rule is written in one place, and the solvers build on them:
//   rules, unit, level, formula   a game, as data
//   grid/                         neighbours, distance and sight
//   movement, reach, range        where a unit can go, and what it can strike from there
//   fight/                        the strikes of a fight, and its odds
//   game                          phases, actions and winning
//   chain/, threat/, kill/        exact searches
//   ai/, simulate/                the policies, and whole games between them
#pragma once

#include "core/tactics/grid/sight.h"
#include "core/tactics/level.h"
#include "core/tactics/rules.h"

enum { NOBODY = -1 };

struct battle {
    const struct rules *rules;
    const struct level *level;
    int round;
    struct grid map;    // of indices into the rules' terrain
    const bool *opaque; // by terrain; NULL if none blocks sight
    struct unit *units; // the dead and the absent too, so that indices match the question's
    int unit_count;
    int16_t *occupants; // for each cell, the unit on it or NOBODY
};

// A unit's turn: it goes to a cell, and there attacks, uses an item or waits.
struct action {
    int unit;
    struct cell cell;
    int target; // NOBODY to wait
    int weapon; // NO_WEAPON unless it attacks
    int item;   // NO_ITEM unless it heals
};

static inline struct action wait_at(int unit, struct cell cell) {
    return (struct action){unit, cell, NOBODY, NO_WEAPON, NO_ITEM};
}

// Fills in `occupants` and `opaque`. Units on the board must be on different cells of the map.
void battle_seat_units(struct work *work, struct battle *battle);

// A copy whose units can move and be hurt without changing the original.
struct battle battle_copy(struct work *work, const struct battle *battle);

// Makes a copy the same as its original again, in time that follows the units and not the map.
void battle_restore(struct battle *copy, const struct battle *original);

// Sets a flag for each unit: whether it is on the board and in that very team.
void battle_mark_team(const struct battle *battle, int team, bool *marks);

// Whether a foe's death would win the game for some other side, and meet no objective of this one.
bool must_spare(const struct battle *battle, int side, const struct unit *foe);

// Gives the HP of an action's item to its target, and spends a use.
void battle_use_item(struct battle *battle, struct action action);

static inline int battle_occupant(const struct battle *battle, struct cell cell) {
    return battle->occupants[grid_index(&battle->map, cell)];
}

static inline void battle_set_occupant(struct battle *battle, struct cell cell, int unit) {
    battle->occupants[grid_index(&battle->map, cell)] = (int16_t)unit;
}

// Moves a unit to a free cell, or leaves it on its own.
static inline void battle_move(struct battle *battle, int unit, struct cell to) {
    battle_set_occupant(battle, battle->units[unit].cell, NOBODY);
    battle_set_occupant(battle, to, unit);
    battle->units[unit].cell = to;
}

static inline struct box battle_box(const struct battle *battle) {
    return (struct box){0, 0, battle->map.width, battle->map.height};
}

static inline int battle_distance(const struct battle *battle, struct cell a, struct cell b) {
    return grid_distance(battle->rules->grid, a, b);
}

static inline bool battle_in_sight(const struct battle *battle, struct cell a, struct cell b) {
    return !battle->opaque || in_sight(battle->rules->grid, &battle->map, battle->opaque, a, b);
}

static inline struct cover battle_cover(const struct battle *battle, const struct unit *unit,
                                        struct cell cell) {
    return rules_cover(battle->rules, grid_at(&battle->map, cell), unit->type);
}
