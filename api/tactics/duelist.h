// One fighter of a fight away from a map.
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
