// The types, tags and stats that rules declare, and the fields that weapons share with the rules.
#pragma once

#include "api/tactics/ruleset.h"

// Reads unit_types, weapon_types, tags and stats.
void read_vocabulary(struct object *changes, struct ruleset *ruleset);

int read_weapon_type_name(struct value value, const struct ruleset *ruleset);

// Reads min_range and max_range over their defaults. A default end gives way to a given one.
void read_range(struct object *object, int *min_range, int *max_range, int least);

// Such as "2d6".
const struct dice *read_dice(struct value value, struct ruleset *ruleset);

// Does as read_dice, for dice that a formula must read. The formulas must have been compiled.
const struct dice *read_damage_dice(struct value value, struct ruleset *ruleset);
