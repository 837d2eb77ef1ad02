// Names and other text from a level file.
#pragma once

#include <jansson.h>

#include "core/base/work.h"

__attribute__((format(printf, 2, 3))) char *new_text(struct work *work, const char *format, ...);

// A string as it is, or a number as its digits. NULL for an empty string or any other value.
const char *text_in(struct work *work, const json_t *json);

// What a string spells, if that is JSON: "5" gives 5. Any other value is given back.
json_t *typed_value(json_t *json);

// In lower case, with one _ for each run of characters that are not letters or digits.
const char *snake_case(struct work *work, const char *text);

// Whether the name is one of the words, which are set apart by spaces. Letter case and punctuation
// do not count, so "moveCost" is "move_cost".
bool is_one_of(const char *name, const char *words);

// The same for a name in snake case and words that have no _, so "for_est" is not "forest".
bool is_plainly_one_of(const char *name, const char *words);
