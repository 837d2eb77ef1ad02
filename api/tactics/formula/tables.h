// The tables of `define`: numbers by one name or by two.
#pragma once

#include "api/tactics/ruleset.h"

// Checks a table's keys and numbers. Gives the number of names in a lookup; 0 for an empty table.
int check_table(struct value table, const struct ruleset *ruleset);

// Whether names of a set can index it at a depth, from 0: one is a key there, or only `default` is.
bool table_takes(struct value table, int depth, const struct name_set *names);

// A checked table as rows of numbers, for names of these sets. With no `columns`, a row has one.
const double *const *lay_out_table(struct value table, const struct ruleset *ruleset,
                                   const struct name_set *rows, const struct name_set *columns);
