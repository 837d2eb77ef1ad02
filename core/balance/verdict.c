#include "core/balance/verdict.h"

enum { GAMES_BETWEEN_LOOKS = 50, FEWEST_FOR_MEAN = 30 };

struct estimate estimate_share(int count, int games) {
    return (struct estimate){true, (double)count / games, wilson_interval(count, games)};
}

struct estimate estimate_mean(const int *counts, int most) {
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (int value = 0; value <= most; value++) {
        count += counts[value];
        sum += (double)counts[value] * value;
        squares += (double)counts[value] * value * value;
    }
    // A few values say too little of their spread.
    return (struct estimate){count > 0, count > 0 ? sum / count : 0,
                             count < FEWEST_FOR_MEAN ? (struct interval){0, most}
                                                     : mean_interval(sum, squares, count)};
}

bool is_time_to_look(int games, int fewest) {
    return games >= fewest && (games - fewest) % GAMES_BETWEEN_LOOKS == 0;
}

bool is_clear(struct estimate estimate, struct interval bounds) {
    struct interval seen = estimate.interval;
    return estimate.exists && (seen.high < bounds.low || seen.low > bounds.high ||
                               (seen.low >= bounds.low && seen.high <= bounds.high));
}

bool is_within(struct estimate estimate, struct interval bounds) {
    return estimate.exists && estimate.value >= bounds.low && estimate.value <= bounds.high;
}
