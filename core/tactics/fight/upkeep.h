// What the rules make of one unit outside a fight: its move, and what its phase begins with.
#pragma once

#include "core/tactics/fight/fighter.h"

struct upkeep {
    int regain; // before HP is kept in range
    int move;
    uint8_t recover[MOST_STATUSES]; // percentages, for the statuses that it has
};

struct upkeep fighter_upkeep(struct work *work, const struct fighter *fighter, int round);

// As if the unit stood on `cell`. The unit may be a changed copy of one in the battle.
struct upkeep upkeep_at(struct work *work, const struct battle *battle, const struct unit *unit,
                        struct cell cell);

// A unit's move from where it stands, whatever its behaviour.
static inline int unit_move(struct work *work, const struct battle *battle,
                            const struct unit *unit) {
    return battle->rules->moves_vary ? upkeep_at(work, battle, unit, unit->cell).move
                                     : unit->def->stats[STAT_MOVE];
}

// How far a unit's behaviour lets it go in order to act.
static inline int unit_allowed_move(struct work *work, const struct battle *battle,
                                    const struct unit *unit) {
    return unit->behavior >= BEHAVIOR_HOLD ? 0 : unit_move(work, battle, unit);
}

static inline int hp_after_regaining(const struct unit *unit, int regain) {
    return clamp_int(unit->hp + regain, 1, unit->def->max_hp);
}
