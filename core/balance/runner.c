// Games are played a batch at a time, each thread taking the next one not yet begun. A game counts
// only after all before it, or a time limit would favour the short ones. So one that a lent thread
// gives up is the next that the caller's thread plays.
#include "core/balance/runner.h"

#include <stdatomic.h>

enum { MOST_IN_BATCH = 1024, UNIT_RESULTS_IN_BATCH = 1 << 16 };

enum job_state { OPEN, FOR_CALLER, PLAYED };

// A thread's simulator. It holds one at a time, however many series there are.
struct seat {
    struct work *work;
    struct arena_mark mark;
    const struct series *series;
    struct simulator *simulator;
};

struct run {
    struct runner runner;
    struct schedule schedule; // `first` is that of the batch in hand
    struct seat own;
    size_t spare_memory; // for each lent thread
    bool satisfied;      // the counter wants no more
    atomic_bool recalled;

    // The batch. A job is one game of one series, and they go series by series.
    int room, games, jobs;
    struct game_result *results; // game by game
    atomic_char *states;         // of each job
    atomic_int next_job;
    int first_unplayed, counted;
};

static void play(struct run *run, struct seat *seat, int job) {
    const struct schedule *schedule = &run->schedule;
    int series = job / run->games;
    int game = job % run->games;
    if (seat->series != &schedule->series[series]) {
        work_release(seat->work, seat->mark);
        seat->series = &schedule->series[series];
        seat->simulator = simulator_create(seat->work, seat->series);
    }
    simulator_play(seat->simulator, (uint64_t)schedule->first + (uint64_t)game,
                   &run->results[game * schedule->series_count + series], NULL);
    run->states[job] = PLAYED;
}

static int take_job(struct run *run) {
    int job = atomic_fetch_add(&run->next_job, 1);
    return job < run->jobs ? job : -1;
}

static void count_played(struct run *run) {
    const struct schedule *schedule = &run->schedule;
    for (; run->counted < run->games && !run->satisfied; run->counted++) {
        for (int job = run->counted; job < run->jobs; job += run->games)
            if (run->states[job] != PLAYED)
                return;
        run->satisfied = !schedule->count(schedule->context,
                                          &run->results[run->counted * schedule->series_count]);
    }
}

static int take_own_job(struct run *run) {
    int begun = min_int(run->next_job, run->jobs);
    while (run->first_unplayed < begun && run->states[run->first_unplayed] == PLAYED)
        run->first_unplayed++;
    for (int job = run->first_unplayed; job < begun; job++)
        if (run->states[job] == FOR_CALLER)
            return job;
    return take_job(run);
}

static void play_own_share(void *context) {
    struct run *run = context;
    count_played(run);
    for (int job; !run->satisfied && (job = take_own_job(run)) >= 0; count_played(run)) {
        run->states[job] = FOR_CALLER;
        play(run, &run->own, job);
    }
}

struct lent_thread {
    struct run *run;
    struct work work;
    int job; // in hand, or -1
    bool wanted_back;
};

static enum work_signal ask_lent(void *context) {
    struct lent_thread *thread = context;
    const struct runner *runner = &thread->run->runner;
    const struct lent_threads *threads = runner->threads;
    if (thread->run->recalled || runner->is_time_up(runner->context))
        return WORK_ABANDON;
    thread->wanted_back = threads->are_wanted_back && threads->are_wanted_back(threads->context);
    return thread->wanted_back ? WORK_ABANDON : WORK_GO_ON;
}

static void play_lent_share(void *context) {
    struct lent_thread *thread = context;
    struct seat seat = {&thread->work, .mark = work_mark(&thread->work)};
    while ((thread->job = take_job(thread->run)) >= 0)
        play(thread->run, &seat, thread->job);
}

static bool help(void *context) {
    struct run *run = context;
    struct lent_thread thread = {run, .work = work_create(run->spare_memory)};
    thread.work.ask = ask_lent;
    thread.work.context = &thread;
    if (work_run(&thread.work, play_lent_share, &thread) != WORK_DONE)
        run->states[thread.job] = FOR_CALLER;
    work_destroy(&thread.work);
    return thread.wanted_back;
}

// The lent threads use this one's memory, so nothing may jump past the wait for them.
static void play_together(struct run *run) {
    const struct lent_threads *threads = run->runner.threads;
    struct work *work = run->runner.work;
    size_t lent = (work->arena.cap - work->arena.held) / 2;
    run->spare_memory = lent / (size_t)threads->most;
    work->arena.cap -= lent;
    threads->start(threads->context, help, run);
    enum work_status status = work_run(work, play_own_share, run);
    run->recalled = status != WORK_DONE || run->satisfied;
    threads->wait(threads->context);
    work->arena.cap += lent;
    if (status == WORK_OVER_MEMORY_CAP) { // alone, it has all the memory
        run->runner.threads = NULL;
        run->own.series = NULL;
    } else if (status != WORK_DONE) {
        work_abort(work, status);
    }
}

// Of several series, a batch cut short counts for nothing, so it is small beside those before it.
static void begin_batch(struct run *run, int played) {
    const struct schedule *schedule = &run->schedule;
    int most = schedule->series_count > 1 ? min_int(run->room, played / 3 + 1) : run->room;
    run->games = min_int(most, schedule->end - schedule->first);
    run->jobs = run->games * schedule->series_count;
    run->next_job = run->first_unplayed = run->counted = 0;
    for (int job = 0; job < run->jobs; job++)
        run->states[job] = OPEN;
}

static void play_batches(void *context) {
    struct run *run = context;
    struct schedule *schedule = &run->schedule;
    for (int start = schedule->first; schedule->first < schedule->end && !run->satisfied;
         schedule->first += run->games) {
        begin_batch(run, schedule->first - start);
        if (run->runner.threads && run->runner.threads->most > 0 && run->jobs > 1)
            play_together(run);
        play_own_share(run);
    }
}

static void make_room(struct run *run) {
    const struct schedule *schedule = &run->schedule;
    struct work *work = run->runner.work;
    int units = 1;
    for (int i = 0; i < schedule->series_count; i++)
        units += schedule->series[i].battle->unit_count;
    run->room = clamp_int(UNIT_RESULTS_IN_BATCH / units, 1,
                          min_int(schedule->end - schedule->first, MOST_IN_BATCH));
    int jobs = run->room * schedule->series_count;
    run->results = NEW_ARRAY(work, struct game_result, jobs);
    run->states = NEW_ARRAY(work, atomic_char, jobs);
    for (int i = 0; i < jobs; i++)
        run->results[i] = result_create(work, &schedule->series[i % schedule->series_count]);
}

enum work_status runner_play(const struct runner *runner, struct schedule schedule) {
    struct work *work = runner->work;
    struct arena_mark mark = work_mark(work);
    struct run run = {*runner, .schedule = schedule};
    make_room(&run);
    run.own = (struct seat){work, .mark = work_mark(work)};
    enum work_status status = attempt_status(work, play_batches, &run);
    count_played(&run);
    work_release(work, mark);
    return status;
}

struct game_result result_create(struct work *work, const struct series *series) {
    return (struct game_result){
        .units = NEW_ARRAY(work, struct unit_result, series->battle->unit_count)};
}

enum work_status attempt_status(struct work *work, work_job *job, void *context) {
    work->status = WORK_OUT_OF_TIME; // if it is not even begun
    return work_attempt(work, job, context) ? WORK_DONE : work->status;
}
