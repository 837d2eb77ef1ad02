// A unit's weapons and items, and the tags and stats that units and weapons both have.
#pragma once

#include "api/tactics/ruleset.h"
#include "core/tactics/unit.h"

struct weapon read_weapon(struct value value, struct ruleset *ruleset, int16_t *uses);
struct item read_item(struct value value, const struct ruleset *ruleset, int16_t *uses);

uint64_t read_tag_list(struct value value, const struct ruleset *ruleset);

// The `stats` of an object over those of its bases, and those over the rules' defaults.
void read_own_stats(struct object *object, const struct ruleset *ruleset, int *stats);

// A `name` is checked, and then ignored.
void skip_name(struct object *object);
