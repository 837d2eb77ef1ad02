// A map request's units, and their ids both ways.
#pragma once

#include "api/tactics/teams.h"
#include "api/tactics/unit.h"
#include "core/tactics/battle.h"

struct unit_id {
    const char *name;
    bool is_number; // as it was sent
};

struct roster {
    struct battle battle;
    struct ruleset *ruleset;
    struct named_level *level;
    struct unit_definition *definitions;
    struct unit_id *ids;
    struct name_set triggers;
    json_t *indices; // by name
};

// The rules, map, teams and round must have been read.
void read_units(struct value units, struct roster *roster, enum hp_need need);

// The index of the unit that an id names, living or dead.
int read_unit_id(struct value value, const struct roster *roster);

// An array of at least so many ids, in the order of the units and with none twice.
struct unit_list read_unit_list(struct value value, const struct roster *roster, int fewest);

// A unit that a question is about, which must be on the board.
int read_unit_on_board(struct value value, const struct roster *roster);

// NOBODY is written as null.
void write_unit_id(struct writer *out, const char *key, const struct roster *roster, int unit);
void write_unit_ids(struct writer *out, const char *key, const struct roster *roster,
                    const int16_t *units, int count);
