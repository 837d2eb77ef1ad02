// Changes to the units of a level: picking some, adding to their stats, and removing them.
#pragma once

#include "api/tactics/balance/variant.h"

// Indices, in the order of `units`.
struct picks {
    int *units;
    int count;
};

struct additions {
    int *amounts; // for each stat that can be added to
};

struct draft {
    const struct variant *level;
    json_t *units; // as edited so far, with null for those removed
};

struct draft draft_begin(const struct variant *level);

// The one of `ids`, `team` and `tag` that an object has. It must pick a unit that is still there.
struct picks read_picks(struct object *object, const struct draft *draft);

struct additions read_additions(struct value value, const struct roster *roster);

void draft_add(struct draft *draft, int unit, struct additions additions, int times);
void draft_remove(struct draft *draft, int unit);

// The merge patch that makes the draft from its level.
json_t *draft_patch(const struct draft *draft);
