// The `teams` of a map request.
#pragma once

#include "api/tactics/name_set.h"
#include "core/tactics/level.h"

struct named_level {
    struct level level;
    struct name_set teams, sides;
    bool is_custom; // the request gave teams or objectives
};

struct named_level *read_teams(struct value value);
