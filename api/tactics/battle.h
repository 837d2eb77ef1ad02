// The fields that every map route takes (rules, map, legend, units), and units' ids both ways.
#pragma once

#include "api/tactics/unit.h"
#include "core/tactics/battle.h"

struct unit_id {
    const char *name;
    bool is_number; // as it was sent
};

struct roster {
    struct battle battle;
    struct unit_id *ids;
    json_t *indices; // by name
};

struct roster read_roster(struct object *body, enum hp_need need);

// The index of the unit that an id names, living or dead.
int read_unit_id(struct value value, const struct roster *roster);

// The same for a unit that a question is about, which must be alive.
int read_living_unit(struct value value, const struct roster *roster);

// NOBODY is written as null.
void write_unit_id(struct writer *out, const char *key, const struct roster *roster, int unit);
void write_unit_ids(struct writer *out, const char *key, const struct roster *roster,
                    const int16_t *units, int count);
