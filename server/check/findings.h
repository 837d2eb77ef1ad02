// Reads the document of what `check` has found.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "core/base/numbers.h"

// The player whose games stand for the level's, where there is room for only one.
#define USUAL_PLAYER "careful"

// An absent field reads as "", 0 or false.
const char *text_at(const json_t *object, const char *key);
double number_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);

json_t *usual_report(const json_t *level);
// From one player's report on the level: {rate, low, high}, and the share of games won with no
// loss.
json_t *win_rate_in(const json_t *report, const json_t *level);
double clean_rate_in(const json_t *report, const json_t *level);

// An end of a verdict's `between`.
double bound_of(const json_t *verdict, size_t end);
int count_verdicts(const json_t *levels, bool holding);
