// A game sends the same `rules` and `catalog` with every call, and with every item of a batch. A
// thread may keep the latest few, parsed and compiled, and know them again by their bytes. Keeping
// them changes no reply.
#pragma once

#include "api/json/reader.h"

// Starts as zeros, and belongs to one thread.
struct kept {
    struct kept_field {
        struct work work; // owns the text and the value
        struct text text; // empty if the place is free
        struct kept_value value;
    } fields[KEPT_FIELDS];
    unsigned misses, next;
};

void kept_destroy(struct kept *kept);

// Parses the request's body, batch or line. The result shares the values that are kept, so nothing
// may change a `rules` or a `catalog` in place.
json_t *parse_with_kept(struct call *call);
