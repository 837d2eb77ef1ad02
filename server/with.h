// --with FILE: what a game keeps once, such as its rules and its catalog, laid under each level.
#pragma once

#include <jansson.h>

#include "api/limits.h"

// Reads the files, each a JSON object or a table as `table/import` takes it, and lays them under
// `level`, which is a request. Gives a new object for the caller to free, and changes nothing else.
// On a fault, prints one line that names the file, and gives NULL.
//
// The level wins over the files, and a later file over an earlier. Objects merge key by key, lists
// are replaced, and `rules.tags` add up. A preset's name counts as {"base": name}. What a table
// only guesses, which is its `rules`, lies lowest of all.
//
// With a `level` of NULL it gives the files alone, as `map/import` takes them in `with`. Only then
// does the result have their `meanings`, which no other route knows.
json_t *lay_files_under(const json_t *level, const char *const *paths, int count,
                        const struct limits *limits);
