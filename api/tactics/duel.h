// Fights away from a map: reading the fighters, and writing the forecast and odds.
#pragma once

#include "api/json/reader.h"
#include "core/tactics/fight.h"

struct duelist {
    struct fighter fighter;
    bool has_cell;
};

// Leaves the object open, for a field of the caller's.
struct duelist read_duelist(struct object *object, const struct rules *rules);

// The distance of an attack, given or implied. Refuses an attack that cannot be made.
int read_distance(struct value distance, struct value attacker_place, struct duelist attacker,
                  struct duelist defender);

// The fields of a `combat` reply.
void write_combat(struct writer *out, const struct fight *fight);
