// A level's `expect`: the bounds within which a player's results should lie.
#pragma once

#include "api/tactics/simulate/simulation.h"
#include "core/balance/verdict.h"

enum measure { MEASURE_WINS, MEASURE_CLEAN_WINS, MEASURE_ROUNDS, MEASURE_TRIGGER };

struct expectation {
    enum policy policy;
    enum measure measure;
    int trigger;
    const char *name; // of the measure
    struct interval bounds;
};

struct expectations {
    struct expectation *items;
    int count;
};

struct expectations read_expectations(struct value value, const struct roster *roster);

// What a team's games so far say of the measure.
struct estimate estimate_for(const struct expectation *expectation, const struct tally *tally,
                             int team);
