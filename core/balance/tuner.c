// The search assumes nothing of the curve's shape. It starts with a few games at even steps, and
// then makes one move at a time: it doubles the games of a trial that may be on target, or tries
// the middle of a gap. So a setting that is plainly wrong costs few games.
#include "core/balance/tuner.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "core/base/numbers.h"

enum {
    FIRST_GAMES = 50, // of a new trial
    SURE_GAMES = 200, // enough to tell a cliff from luck
    FIRST_TRIALS = 9, // of a search
    SURVEY_TRIALS = 21,
    SURVEY_GAMES = 6000,
};

static const double CLIFF = 0.2;

static double miss(const struct tuner *tuner, const struct trial *trial) {
    return fabs(trial_rate(trial) - tuner->target);
}

// The standard error, kept above 0 for a trial that won or lost every game.
static double noise(const struct trial *trial) {
    double rate = (trial->wins + 1.0) / (trial->games + 2);
    return sqrt(rate * (1 - rate) / trial->games);
}

// The games after which the tolerance is 2.5 standard errors.
static int enough_games(const struct tuner *tuner) {
    double error = tuner->tolerance / 2.5;
    double games = fmax(tuner->target * (1 - tuner->target) / (error * error), SURE_GAMES);
    return (int)fmin(games, tuner->most_games);
}

static int search_budget(const struct tuner *tuner) {
    return max_int(3 * enough_games(tuner), MOST_TRIALS * FIRST_GAMES);
}

static int survey_trials(const struct tuner *tuner) {
    return min_int(tuner->last_step + 1, SURVEY_TRIALS);
}

static int survey_games(const struct tuner *tuner) {
    return min_int(SURVEY_GAMES / survey_trials(tuner), tuner->most_games);
}

int tuner_most_games(const struct tuner *tuner, bool searching) {
    return searching ? search_budget(tuner) + enough_games(tuner)
                     : survey_trials(tuner) * survey_games(tuner);
}

// Plays a step until it has had so many games.
static bool play_up_to(struct tuner *tuner, int step, int games) {
    struct trial *place = tuner->trials;
    struct trial *end = place + tuner->count;
    while (place < end && place->step < step)
        place++;
    bool is_new = place == end || place->step != step;
    struct trial trial = is_new ? (struct trial){.step = step} : *place;
    bool whole = tuner->play(tuner->context, &trial, trial.games, games);
    if (trial.games == 0)
        return whole;
    if (is_new)
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    tuner->count += is_new;
    *place = trial;
    return whole;
}

// In passes, so that the range is covered whenever time runs out.
static bool cover(struct tuner *tuner, int trials, int games) {
    for (int played = 0; played < games;) {
        played = min_int(4 * played + 10, games);
        for (int64_t i = 0; i < trials; i++)
            if (!play_up_to(tuner, (int)(i * tuner->last_step / max_int(trials - 1, 1)), played))
                return false;
    }
    return true;
}

bool tuner_survey(struct tuner *tuner) {
    return cover(tuner, survey_trials(tuner), survey_games(tuner));
}

const struct trial *tuner_best(const struct tuner *tuner) {
    const struct trial *best = tuner->trials;
    for (const struct trial *trial = best; trial < tuner->trials + tuner->count; trial++)
        if (miss(tuner, trial) + noise(trial) < miss(tuner, best) + noise(best))
            best = trial;
    return best;
}

// Whether the target lies between a trial and the next.
static bool crosses(const struct tuner *tuner, const struct trial *trial) {
    return (trial_rate(trial) < tuner->target) != (trial_rate(trial + 1) < tuner->target);
}

static double nearer_miss(const struct tuner *tuner, const struct trial *trial) {
    return fmin(miss(tuner, trial), miss(tuner, trial + 1));
}

const struct trial *tuner_cliff(const struct tuner *tuner) {
    const struct trial *cliff = NULL;
    for (const struct trial *trial = tuner->trials; trial + 1 < tuner->trials + tuner->count;
         trial++)
        if (trial[1].step == trial->step + 1 && crosses(tuner, trial) &&
            fabs(trial_rate(trial) - trial_rate(trial + 1)) > CLIFF &&
            (!cliff || nearer_miss(tuner, trial) < nearer_miss(tuner, cliff)))
            cliff = trial;
    return cliff;
}

// To play a step until it has had so many games; none if there is no such move.
struct move {
    int step, games, cost;
};

static struct move double_up(const struct tuner *tuner, const struct trial *trial) {
    int games = min_int(2 * trial->games, enough_games(tuner));
    return (struct move){trial->step, games, games - trial->games};
}

// More games for the nearest trial that, by so many standard errors, could miss by under `bound`.
static struct move test_hopeful(const struct tuner *tuner, double errors, double bound) {
    const struct trial *chosen = NULL;
    for (const struct trial *trial = tuner->trials; trial < tuner->trials + tuner->count; trial++)
        if (trial->games < enough_games(tuner) &&
            miss(tuner, trial) - errors * noise(trial) < bound &&
            (!chosen || miss(tuner, trial) < miss(tuner, chosen)))
            chosen = trial;
    return chosen ? double_up(tuner, chosen) : (struct move){0};
}

// The middle of the gap with most promise: one that is wide, or has an end near the target.
static struct move try_gap(const struct tuner *tuner, bool must_cross) {
    int games = min_int(FIRST_GAMES, tuner->most_games);
    struct move move = {0};
    double most = -INFINITY;
    for (int i = 0; i + 1 < tuner->count && tuner->count < MOST_TRIALS; i++) {
        const struct trial *trial = &tuner->trials[i];
        int width = trial[1].step - trial->step;
        double promise = sqrt((double)width / tuner->last_step) - nearer_miss(tuner, trial);
        if (width > 1 && promise > most && (!must_cross || crosses(tuner, trial))) {
            most = promise;
            move = (struct move){trial->step + width / 2, games, games};
        }
    }
    return move;
}

// A trial with few games may be on the wrong side of the target by luck, and so point to the wrong
// gap. More games for one that has far fewer than its neighbour across the target.
static struct move test_crossing(const struct tuner *tuner) {
    for (const struct trial *trial = tuner->trials; trial + 1 < tuner->trials + tuner->count;
         trial++) {
        bool second = trial[1].games < trial->games;
        const struct trial *weak = trial + second;
        if (crosses(tuner, trial) && 2 * weak->games <= trial[!second].games &&
            miss(tuner, weak) < 3 * noise(weak))
            return double_up(tuner, weak);
    }
    return (struct move){0};
}

static struct move test_cliff(const struct tuner *tuner) {
    const struct trial *edge = tuner_cliff(tuner);
    if (edge && edge[1].games < edge->games)
        edge++;
    return edge && edge->games < SURE_GAMES ? double_up(tuner, edge) : (struct move){0};
}

static struct move next_move(const struct tuner *tuner) {
    const struct trial *best = tuner_best(tuner);
    double margin = tuner->tolerance / 2; // not worth seeking a smaller miss, or a smaller gain
    double missed = miss(tuner, best);
    if (best->games >= enough_games(tuner) && missed <= margin)
        return test_cliff(tuner);
    const struct move by_urgency[] = {
        test_hopeful(tuner, 1, 0),
        test_crossing(tuner),
        try_gap(tuner, true),
        test_cliff(tuner),
        test_hopeful(tuner, 2, fmin(missed, tuner->tolerance)),
        missed > tuner->tolerance ? try_gap(tuner, false) : (struct move){0},
        test_hopeful(tuner, 2, missed - margin),
    };
    for (int i = 0; i < COUNT_OF(by_urgency); i++)
        if (by_urgency[i].cost > 0)
            return by_urgency[i];
    return (struct move){0};
}

bool tuner_search(struct tuner *tuner) {
    int trials = min_int(tuner->last_step + 1, FIRST_TRIALS);
    int games = min_int(FIRST_GAMES, tuner->most_games);
    bool whole = cover(tuner, trials, games);
    for (int left = search_budget(tuner) - trials * games; whole;) {
        struct move move = next_move(tuner);
        left -= move.cost;
        if (move.cost == 0 || left < 0)
            break;
        whole = play_up_to(tuner, move.step, move.games);
    }
    return whole;
}

bool tuner_confirm(const struct tuner *tuner, struct trial *fresh) {
    int first = tuner->most_games;
    return tuner->play(tuner->context, fresh, first, first + enough_games(tuner));
}
