// The `knob` of `tune`: a range of settings, numbered as steps from 0, each of which makes a level.
#pragma once

#include "api/tactics/balance/draft.h"

struct knob {
    const struct variant *level;
    int last_step;

    // Either it adds to units, one at a time, and step 0 is so many single additions...
    struct picks picks;
    struct additions additions;
    int first_count;

    // ...or it sets a definition.
    const char *definition;
    double from, stride;
};

struct knob read_knob(struct value value, const struct variant *level);

double knob_setting(const struct knob *knob, int step);

// The merge patch that makes a step's level.
json_t *knob_patch(const struct knob *knob, int step);
