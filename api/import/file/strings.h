// Names and other text from a level file or a table.
#pragma once

#include <jansson.h>

#include "core/base/work.h"

PRINTF_LIKE(2, 3) char *new_text(struct work *work, const char *format, ...);

// A string as it is, or a number as its digits. NULL for an empty string or any other value.
const char *text_in(struct work *work, const json_t *json);
const char *text_or_empty(struct work *work, const json_t *json);

const char *trimmed(struct work *work, const char *text);

// A list of the parts between separators, trimmed, without those that are empty.
json_t *split_names(struct work *work, const char *text, const char *separators);

// What a string spells, if that is JSON: "5" gives 5. Any other value is given back.
json_t *typed_value(json_t *json);

// Trimmed, composed and in lower case, with one _ for each run of characters that are not letters
// or digits.
const char *snake_case(struct work *work, const char *text);

// Snake case that rules can declare: "Épée" gives "epee", and other letters are given by number.
const char *identifier_for(struct work *work, const char *text);

// A list of its words in lower case, without digits: "MainWalls2" has "main" and "walls".
json_t *words_of(struct work *work, const char *text);

// Whether the name is one of the words, which are set apart by spaces. Letter case and punctuation
// do not count, so "moveCost" is "move_cost".
bool is_one_of(const char *name, const char *words);
