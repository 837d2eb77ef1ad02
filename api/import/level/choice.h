// Which parts of a file the request asks for.
#pragma once

#include "api/json/reader.h"

struct level_choice {
    struct value level, layers, by;
    json_t *layer_names; // a key for each of `layers`; NULL if the request has none
    bool by_tile;
};

struct level_choice read_level_choice(struct object *body);

// Whether `layers` names it.
bool is_layer_chosen(const struct level_choice *choice, const char *name);

// Refuses a name in `layers` that is not in the list `offered`.
void check_chosen_layers(const struct level_choice *choice, json_t *offered);

// The index of `level` in a list of identifiers.
int find_chosen_level(const struct level_choice *choice, json_t *identifiers);
