// What a formula can read of a unit and of a weapon, apart from the rules' own stats.
#pragma once

#include "core/tactics/formula.h"

enum value_kind { A_NUMBER, A_UNIT_TYPE, A_WEAPON_TYPE, A_TERRAIN, A_QUOTED_NAME };

struct formula_field {
    const char *name;
    int source; // an enum source; or SOURCES for a variable, which `offset` then names
    int offset;
    enum value_kind kind;
};

// Each list ends with a NULL name.
extern const struct formula_field unit_fields[], weapon_fields[];

const struct formula_field *find_field(const struct formula_field *fields, const char *name);

bool is_built_in_stat(const char *name);
