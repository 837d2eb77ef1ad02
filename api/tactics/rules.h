// The `rules` field: a preset's name, or changes to a preset.
#pragma once

#include "api/json/reader.h"
#include "core/tactics/rules.h"

const struct rules *read_rules(struct value value);

// The index of a terrain by its name in any letter case, or -1.
int find_terrain(const struct rules *rules, const char *name);

// The same for a value that must name one.
int read_terrain_name(struct value value, const struct rules *rules);

// Reads the fields defense, avoid and resistance over those given.
struct cover read_cover(struct object *object, struct cover cover);
