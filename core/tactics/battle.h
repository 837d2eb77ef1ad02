// A position: a map with units on it, and whose turn it is.
//
// An overview of core/tactics. Each rule is written in one place, and each line builds on those
// above it:
//   rules, unit, level, formula, grid/   a game, as data
//   fight/                               the strikes of a fight, and its odds
//   movement, reach, range, area         where a unit can go, and what it can strike from there
//   game/                                who acts, what it may do, what happens, who has won
//   chain/, hunt/, threat/, kill/        exact searches
//   ai/, simulate/                       the policies, and whole games between them
#pragma once

#include "core/tactics/action.h"
#include "core/tactics/grid/sight.h"

struct battle {
    const struct rules *rules;
    const struct level *level;
    int round;
    int team;  // whose phase it is; NO_TEAM before the battle has begun
    int actor; // under initiative, the unit whose phase it is; else NOBODY
    struct trigger_set pending;
    struct grid map;    // of indices into the rules' terrain
    const bool *opaque; // by terrain; NULL if none blocks sight
    struct unit *units; // the dead and the absent too, so that indices match the question's
    int unit_count;
    int16_t *occupants; // for each cell, the unit on it or NOBODY
};

// Fills in `occupants` and `opaque`. Units on the board must be on different cells of the map.
void battle_seat_units(struct work *work, struct battle *battle);

// A copy that can be played on without changing the original.
struct battle battle_copy(struct work *work, const struct battle *battle);

// A copy that only battle_restore may read. Its cost grows with the units, not with the map.
struct battle battle_save(struct work *work, const struct battle *battle);

// Overwrites a saved position with another of the same level.
void battle_keep(struct battle *saved, const struct battle *battle);

// Makes a copy the same as another position of its level, in time linear in the units.
void battle_restore(struct battle *copy, const struct battle *original);

// A hash of the terrain that triggers can change.
uint64_t terrain_version(const struct battle *battle);

// Counts the triggers that are yet to fire.
static inline int count_triggers(const struct battle *battle) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(battle->pending.words) && battle->level->trigger_count > 0; i++)
        count += count_bits(battle->pending.words[i]);
    return count;
}

static inline bool battle_has_triggers(const struct battle *battle) {
    return count_triggers(battle) > 0;
}

// Whether the current phase belongs to a unit.
static inline bool has_phase(const struct battle *battle, int unit) {
    return unit_is_on_board(&battle->units[unit]) &&
           (battle->actor == NOBODY ? battle->units[unit].team == battle->team
                                    : battle->actor == unit);
}

static inline bool is_waiting(const struct battle *battle, int unit) {
    return !battle->units[unit].acted && has_phase(battle, unit);
}

// The first unit that is waiting, or NOBODY.
static inline int first_waiting(const struct battle *battle) {
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (is_waiting(battle, unit))
            return unit;
    return NOBODY;
}

static inline int count_waiting(const struct battle *battle) {
    int count = 0;
    for (int unit = 0; unit < battle->unit_count; unit++)
        count += is_waiting(battle, unit);
    return count;
}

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
    return rules_cover(battle->rules, grid_at(&battle->map, cell), unit->def->type);
}
