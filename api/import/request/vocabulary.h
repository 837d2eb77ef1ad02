// Declares the names that the units use and the default rules lack: teams, types, tags and stats.
#pragma once

#include "api/import/level/level.h"

// Adds to the request's `rules`, and gives it `teams` if the default ones will not do.
void declare_vocabulary(struct imported_level *level, json_t *request);
