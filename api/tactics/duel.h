// Fights away from a map: reading the fighters, and writing the forecast and odds.
#pragma once

#include "api/tactics/ruleset.h"
#include "core/tactics/fight/fight.h"

struct duelist {
    struct fighter fighter;
    bool has_cell;
};

// Leaves the object open, for fields of the caller's.
struct duelist read_duelist(struct object *object, struct ruleset *ruleset);

// An attack, with its weapon and distance given or implied. Refuses one that cannot be made.
struct engagement read_engagement(struct value use, struct value distance,
                                  const struct rules *rules, struct duelist attacker,
                                  struct duelist defender);

// The fields of a `combat` reply.
void write_combat(struct writer *out, const struct rules *rules,
                  const struct engagement *engagement);

// An expected damage of a forecast.
void write_millionths(struct writer *out, const char *key, double millionths);
