// The statistics of core/balance, tried on coins whose true rates are known.
#include <criterion/criterion.h>
#include <math.h>

#include "core/balance/tuner.h"
#include "core/balance/verdict.h"
#include "core/base/numbers.h"
#include "core/base/random.h"

static double uniform(struct random *random) {
    return (double)(random_next(random) >> 11) / (double)(UINT64_C(1) << 53);
}

static double paired_coverage(struct random *random, double gain, double loss, int games) {
    enum { RUNS = 4000 };
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
        int gained = 0;
        int lost = 0;
        for (int game = 0; game < games; game++) {
            double roll = uniform(random);
            gained += roll < gain;
            lost += roll >= 1 - loss;
        }
        struct interval interval = paired_interval(gained, lost, games);
        covered += interval.low <= gain - loss && gain - loss <= interval.high;
    }
    return (double)covered / RUNS;
}

Test(chance, the_paired_interval_covers_the_truth_95_times_in_100) {
    const double changes[][2] = {{0.2, 0.2}, {0.3, 0.1}, {0.05, 0.15}, {0.6, 0.02},
                                 {0.1, 0},   {0.01, 0},  {0.98, 0}};
    struct random random = {1};
    double total = 0;
    for (int i = 0; i < COUNT_OF(changes); i++) {
        for (int games = 20; games <= 500; games *= 5) {
            double coverage = paired_coverage(&random, changes[i][0], changes[i][1], games);
            total += coverage;
            // Counts are whole, so no interval has just 95% everywhere.
            cr_expect_geq(coverage, 0.925, "%d, %d games: %g", i, games, coverage);
            if (games == 500 && changes[i][1] > 0) // nor is it wider than it need be
                cr_expect_leq(coverage, 0.965, "%d: %g", i, coverage);
        }
    }
    cr_assert_geq(total / (3 * COUNT_OF(changes)), 0.95);
}

Test(chance, the_paired_interval_holds_the_difference_seen) {
    for (int games = 1; games <= 40; games++) {
        for (int gained = 0; gained <= games; gained++) {
            for (int lost = 0; gained + lost <= games; lost++) {
                struct interval interval = paired_interval(gained, lost, games);
                double seen = (double)(gained - lost) / games;
                cr_assert(-1 <= interval.low && interval.low <= seen && seen <= interval.high &&
                          interval.high <= 1);
            }
        }
    }
}

Test(chance, the_interval_of_a_mean_covers_it) {
    enum { RUNS = 4000 };
    struct random random = {2};
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
        int counts[7] = {0};
        for (int roll = 0; roll < 100; roll++)
            counts[random_between(&random, 1, 6)]++;
        struct interval interval = estimate_mean(counts, 6).interval;
        covered += interval.low <= 3.5 && 3.5 <= interval.high;
    }
    cr_assert_float_eq((double)covered / RUNS, 0.95, 0.012);
    cr_assert_not(is_clear(estimate_mean((int[]){0, 0, 3, 0}, 3), (struct interval){1.5, 2.5}));
    cr_assert_not(is_within(estimate_mean((int[]){0, 0}, 1), (struct interval){0, 9}));
}

static double share_passed(struct random *random, double rate, struct interval bounds, int fewest) {
    enum { RUNS = 2000 };
    int passed = 0;
    for (int run = 0; run < RUNS; run++) {
        int games = 0;
        int wins = 0;
        do
            wins += uniform(random) < rate;
        while (++games < MOST_GAMES_TO_JUDGE &&
               !(is_time_to_look(games, fewest) && is_clear(estimate_share(wins, games), bounds)));
        passed += is_within(estimate_share(wins, games), bounds);
    }
    return (double)passed / RUNS;
}

Test(chance, a_verdict_errs_at_most_5_times_in_100_for_a_rate_5_points_from_a_bound) {
    const struct interval all[] = {{0.6, 0.8}, {0, 0.3}, {0.5, 1}, {0.9, 1}, {0, 0.1}, {0.1, 0.9}};
    struct random random = {3};
    for (int i = 0; i < COUNT_OF(all); i++) {
        const double rates[] = {all[i].low - 0.05, all[i].high + 0.05, all[i].low + 0.05,
                                all[i].high - 0.05};
        for (int k = 0; k < COUNT_OF(rates); k++) {
            for (int fewest = 5; fewest <= 200 && rates[k] > 0 && rates[k] < 1; fewest *= 6) {
                double passed = share_passed(&random, rates[k], all[i], fewest);
                cr_expect_leq(k < 2 ? passed : 1 - passed, 0.05, "%g from %d games: %g", rates[k],
                              fewest, passed);
            }
        }
    }
}

// Half of the games have the same luck at every step, as in a level played on shared dice.
struct coins {
    double (*rate)(double place);
    int last_step;
    uint64_t seed;
    int played, allowed;
};

static bool flip(void *context, struct trial *trial, int first, int end) {
    struct coins *coins = context;
    for (int game = first; game < end; game++, coins->played++) {
        if (coins->played == coins->allowed)
            return false;
        uint64_t own = game % 2 ? (uint64_t)trial->step : 0;
        struct random random = {scramble(scramble(scramble(coins->seed) + own) + (uint64_t)game)};
        trial->games++;
        trial->wins += uniform(&random) < coins->rate((double)trial->step / coins->last_step);
    }
    return true;
}

static struct tuner tuner_for(struct coins *coins) {
    return (struct tuner){coins->last_step, 2000, 0.7, 0.03, flip, .context = coins};
}

static double falling(double place) {
    return 1 / (1 + exp(8 * (place - 0.4)));
}

static double steep(double place) {
    return 1 / (1 + exp(-60 * (place - 0.83)));
}

static double jagged(double place) {
    return fmin(fmax(0.9 - 0.6 * place + 0.1 * sin(4321 * place), 0), 1);
}

// It meets the target only between two of the steps that are tried first.
static double dipping(double place) {
    return 0.98 - 0.5 * fmax(1 - fabs(place - 0.31) / 0.06, 0);
}

static double cliff(double place) {
    return place < 0.335 ? 0.99 : 0.52;
}

static double too_easy(double place) {
    return 1 - 0.15 * place * place;
}

Test(chance, the_tuner_lands_on_target_whatever_the_curve) {
    enum { RUNS = 200 };
    const struct coins all[] = {
        {falling, 60}, {falling, 100000}, {steep, 1000}, {jagged, 80}, {dipping, 500}};
    for (int i = 0; i < COUNT_OF(all); i++) {
        int near = 0;
        for (uint64_t seed = 0; seed < RUNS; seed++) {
            struct coins coins = {all[i].rate, all[i].last_step, seed, 0, -1};
            struct tuner tuner = tuner_for(&coins);
            cr_assert(tuner_search(&tuner));
            struct trial fresh = {.step = tuner_best(&tuner)->step};
            cr_assert(tuner_confirm(&tuner, &fresh));
            cr_assert_leq(coins.played, min_int(6000, tuner_most_games(&tuner, true)));
            near += fabs(coins.rate((double)fresh.step / coins.last_step) - 0.7) <= 0.05;
        }
        cr_expect_geq(near, RUNS * 95 / 100, "curve %d: %d", i, near);
    }
}

Test(chance, the_tuner_tells_a_cliff_from_a_slope_and_from_a_target_out_of_reach) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct tuner tuner = tuner_for(&(struct coins){cliff, 100, seed, 0, -1});
        tuner_search(&tuner);
        cr_assert_eq(tuner_cliff(&tuner)->step, 33);
        cr_assert_gt(tuner_best(&tuner)->step, 33);

        tuner = tuner_for(&(struct coins){falling, 60, seed, 0, -1});
        tuner_search(&tuner);
        cr_assert_null(tuner_cliff(&tuner));

        tuner = tuner_for(&(struct coins){too_easy, 10, seed, 0, -1});
        tuner_search(&tuner);
        cr_assert(tuner_best(&tuner)->step >= 9 && !tuner_cliff(&tuner));
    }
}

Test(chance, a_survey_cut_short_still_covers_the_range) {
    struct tuner tuner = tuner_for(&(struct coins){falling, 200, 0, 0, 500});
    cr_assert_not(tuner_survey(&tuner));
    cr_assert_eq(tuner.count, 21);
    for (int i = 0; i < tuner.count; i++)
        cr_assert(tuner.trials[i].step == 10 * i && tuner.trials[i].games >= 10);
}
