// A game sends the same `rules` and `catalog` with every call. A thread may keep the latest few,
// parsed and compiled, and know them again by their bytes. That changes no reply.
#pragma once

#include "api/json/reader.h"

enum { KEPT_FIELDS = 8 };

struct kept_field {
    struct work work; // holds the rest
    struct text text; // from the key to the end of the value; empty if the place is free
    json_t *json;
    const struct ruleset *ruleset; // NULL for a catalog
};

// Starts as zeros, and belongs to one thread.
struct kept {
    struct kept_field fields[KEPT_FIELDS];
    unsigned misses, next;
};

void kept_destroy(struct kept *kept);

// The call's body as JSON, which shares the fields that are kept: nothing may change those.
json_t *parse_with_kept(struct call *call);
