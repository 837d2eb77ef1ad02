// Has one level played, on every core.
#pragma once

#include <jansson.h>

#include "server/options.h"

// Replaces the level's `request` with what api_check finds. For a report it also adds `without`, by
// unit, and to a failed expectation of wins its `remedy`. On a fault, complains and gives false.
bool study_level(json_t *level, const struct options *options);
