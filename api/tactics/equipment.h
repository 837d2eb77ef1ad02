// A unit's weapons and items, and the tags and stats that units and weapons both have.
#pragma once

#include "api/tactics/ruleset.h"

struct weapon read_weapon(struct value value, struct ruleset *ruleset, int16_t *uses);
struct healing_item read_healing_item(struct value value, int16_t *uses);

uint64_t read_tag_list(struct value value, const struct ruleset *ruleset);
const int *read_own_stats(struct value value, const struct ruleset *ruleset);

// A `name` is checked, and then ignored.
void skip_name(struct object *object);
