// What the routes that play a side share: how it is to play, and what it did.
#pragma once

#include "api/tactics/battle.h"
#include "core/tactics/ai/turn.h"

enum policy read_policy(struct value value, enum policy fallback);
int read_effort(struct value value);

// Begins an array's object for an action, for the caller to add to and end.
void begin_order(struct writer *out, const struct roster *roster, struct order order,
                 struct cell_list path);
