// Lays what a game keeps once under one of its levels.
#pragma once

#include <jansson.h>

// A new request from two, either of which may be NULL. It works on the heap as in a call's arena.
//
// Objects merge key by key, and otherwise `upper` wins. Names in `rules` and `catalog` match in any
// letter case, a preset's name counts as {"base": name}, and `rules.tags` add up.
json_t *lay_under(const json_t *lower, const json_t *upper);
