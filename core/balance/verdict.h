// Whether a figure lies within its bounds, judged from as few games as will show it.
#pragma once

#include <stdbool.h>

#include "core/balance/interval.h"

enum { MOST_GAMES_TO_JUDGE = 2000 };

struct estimate {
    bool exists; // a mean of nothing does not
    double value;
    struct interval interval;
};

struct estimate estimate_share(int count, int games);

// Of whole numbers from 0 to `most`, given how often each came.
struct estimate estimate_mean(const int *counts, int most);

// Each look is one more chance to be misled by luck, so there is none between these.
bool is_time_to_look(int games, int fewest);

// Whether the interval is wholly inside the bounds, or wholly outside.
bool is_clear(struct estimate estimate, struct interval bounds);

bool is_within(struct estimate estimate, struct interval bounds);
