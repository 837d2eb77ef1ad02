// The fighters of a fight away from a map.
#pragma once

#include "api/tactics/ruleset.h"
#include "core/tactics/fight/fight.h"

struct duelist {
    struct object object; // left open, for fields of the caller's
    struct fighter fighter;
    bool has_cell;
};

// No two duelists of a request may have the same number.
void read_duelist(struct value value, struct ruleset *ruleset, int number, struct duelist *duelist);

// An attack, with its weapon and distance given or implied. Refuses one that cannot be made.
struct engagement read_engagement(struct value use, struct value distance, int round,
                                  const struct duelist *attacker, const struct duelist *defender);
