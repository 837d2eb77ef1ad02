// The `map` and `legend` fields.
#pragma once

#include "api/json/reader.h"
#include "core/tactics/rules.h"

struct grid read_map(struct object *body, const struct rules *rules);
