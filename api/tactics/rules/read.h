// The `rules` field: a preset's name, or changes to a preset.
#pragma once

#include "api/tactics/ruleset.h"

struct ruleset *read_rules(struct value value);

// The fields that every tactics route takes: `rules`, `catalog`, and `expect`, which it ignores.
struct ruleset *read_game(struct object *body);
