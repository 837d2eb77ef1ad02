// Zero-half cuts: add up some rows, halve the sum, and round up. They hold for every plan, and take
// away the odd cycles of half bombs that make a fractional plan cheaper than a real one.
#pragma once

#include "core/bomb/plan/simplex.h"

// Adds cuts that the simplex's optimum violates, and returns their count.
int add_cuts(struct simplex *simplex, struct random *random);

// Removes the cuts that are slack at the optimum.
void remove_slack_cuts(struct simplex *simplex);
