// Plays many games, on as many threads as the caller will lend. The results are counted in order,
// and so are the same on any number of them.
#pragma once

#include "core/base/lent_threads.h"
#include "core/tactics/simulate/simulator.h"

struct runner {
    struct work *work;
    const struct lent_threads *threads; // may be NULL
    bool (*is_time_up)(void *context);  // asked by those threads
    void *context;
};

// Takes the results of the next game, one for each series, and says whether to go on. It runs on
// the caller's thread, and must keep no memory of the work's.
typedef bool game_counter(void *context, const struct game_result *results);

// The games from `first` to before `end`, of each of several series.
struct schedule {
    const struct series *series;
    int series_count;
    int first, end;
    game_counter *count;
    void *context;
};

// Gives WORK_DONE, or the limit that cut it short.
enum work_status runner_play(const struct runner *runner, struct schedule schedule);

// Room for the result of one game.
struct game_result result_create(struct work *work, const struct series *series);

// work_attempt, with the same to say as runner_play.
enum work_status attempt_status(struct work *work, work_job *job, void *context);
