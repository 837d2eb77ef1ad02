// The reply of `combat`: each side's forecast, and the odds.
#pragma once

#include "api/tactics/roster.h"
#include "core/tactics/fight/fight.h"

// Each writes fields of an object that has been begun. This one gives the chance to kill.
double write_combat(struct writer *out, const struct ruleset *ruleset,
                    const struct engagement *engagement);

// For an attack on the map. With an area, each of its `victims` has those.
void write_attack(struct writer *out, const struct roster *roster, struct action action);

// An expected damage of a forecast.
void write_millionths(struct writer *out, const char *key, double millionths);
