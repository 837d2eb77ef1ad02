// The cells that an area weapon covers, and the units that it strikes there.
#pragma once

#include "core/tactics/battle.h"

// Whether a cell of the map may be aimed at from another.
bool can_aim(const struct battle *battle, const struct weapon *weapon, struct cell from,
             struct cell aim);

bool area_covers(const struct battle *battle, const struct weapon *weapon, struct cell from,
                 struct cell aim, struct cell cell);

// Looks for an aim that covers a cell.
bool find_aim(const struct battle *battle, const struct weapon *weapon, struct cell from,
              struct cell cell, struct cell *aim);

// Whether a unit would be no victim even on a cell that the weapon covers.
static inline bool area_spares(const struct unit *attacker, int weapon, const struct unit *other) {
    return !unit_is_on_board(other) || other->def == attacker->def ||
           !unit_can_target(attacker, weapon, other) ||
           (other->side == attacker->side && !attacker->def->weapons[weapon].area.strikes_friends);
}

// The next victim of any attack, by index above `after`, or NOBODY:
//     for (int victim = NOBODY; (victim = next_victim(battle, action, victim)) != NOBODY;)
int next_victim(const struct battle *battle, struct action action, int after);

static inline bool is_victim(const struct battle *battle, struct action action, int unit) {
    return next_victim(battle, action, action.kind == ACTION_AREA ? unit - 1 : NOBODY) == unit;
}
