// Other versions of a level. Each is made by editing a copy of the request's JSON and reading that,
// so it is just the level that a user would get by making the same edit.
#pragma once

#include "api/tactics/simulate/simulation.h"

enum { MAX_VARIANTS = 64 }; // that a request may list

struct variant {
    struct call *call;
    json_t *request; // of `simulate`. Variants share parts, so nothing in it may be changed
    struct simulation *simulation;
    int side; // whose wins count
};

// The team `player`, else the first.
int main_team(const struct roster *roster);

// Reads a request of `simulate` and its `side`, and leaves the body open.
struct variant read_original(struct object *body, int games);

// Reads a request that was made from the original. A fault in it is blamed on `cause`.
struct variant read_variant(const struct variant *original, json_t *request, struct value cause);

// Does as read_variant, and also refuses a `reach` that cannot be met.
struct variant read_playable_variant(const struct variant *original, json_t *request,
                                     struct value cause);

// A request with a JSON merge patch (RFC 7396) applied. A preset's name counts as {"base": name}.
json_t *apply_patch(json_t *request, json_t *patch);
