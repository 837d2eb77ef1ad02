// Games are played a batch at a time, each thread taking the next one not yet begun, and are then
// counted in order.
#include "api/tactics/simulate/run.h"

#include <stdatomic.h>

enum { MOST_IN_BATCH = 1024, UNIT_RESULTS_IN_BATCH = 1 << 16 };

// Alone for this long first, since a short series is over before another thread would be ready.
static const int64_t TIME_ALONE = MILLISECOND;

struct run {
    struct call *call;
    const struct series *series;
    struct game_log *log;
    struct tally tally;
    struct simulator *own; // that of the calling thread
    int games;
    size_t spare_memory; // for each other thread
    int64_t stop_at;     // for those threads

    // The batch in hand.
    int room, size;
    struct game_result *results;
    bool *finished;
    atomic_int next, played;
};

static int take_game(struct run *run) {
    int index = atomic_fetch_add(&run->next, 1);
    return index < run->size ? index : -1;
}

static void play(struct run *run, struct simulator *simulator, int index) {
    int number = run->tally.games + index;
    simulator_play(simulator, (uint64_t)number, &run->results[index],
                   number == 0 ? run->log : NULL);
    run->finished[index] = true;
    atomic_fetch_add(&run->played, 1);
}

static void play_own(struct run *run, int index) {
    const struct request *request = run->call->request;
    play(run, run->own, index);
    if (request->on_progress)
        request->on_progress(request->context, atomic_load(&run->played), run->games);
}

static void play_own_share(void *context) {
    for (int index; (index = take_game(context)) >= 0;)
        play_own(context, index);
}

struct lent_thread {
    struct run *run;
    struct work work;
};

// A game that a lent thread gives up is played again by the caller's.
static enum work_signal ask_lent(void *context) {
    const struct run *run = context;
    const struct request *request = run->call->request;
    bool stop = clock_now() >= run->stop_at ||
                (request->is_cancelled && request->is_cancelled(request->context)) ||
                (request->threads->are_wanted_back &&
                 request->threads->are_wanted_back(request->threads->context));
    return stop ? WORK_ABANDON : WORK_GO_ON;
}

static void play_lent_share(void *context) {
    struct lent_thread *thread = context;
    struct simulator *simulator = simulator_create(&thread->work, thread->run->series);
    for (int index; (index = take_game(thread->run)) >= 0;)
        play(thread->run, simulator, index);
}

static void help(void *context) {
    struct run *run = context;
    struct lent_thread thread = {run, work_create(run->spare_memory)};
    thread.work.ask = ask_lent;
    thread.work.context = run;
    work_run(&thread.work, play_lent_share, &thread);
    work_destroy(&thread.work);
}

// The lent threads use this one's memory, so nothing may jump past the wait for them.
static void play_together(struct run *run) {
    const struct lent_threads *threads = run->call->request->threads;
    struct work *work = &run->call->work;
    size_t lent = (work->arena.cap - work->arena.held) / 2;
    run->spare_memory = lent / (size_t)threads->most;
    run->stop_at = run->call->deadline;
    work->arena.cap -= lent;
    threads->start(threads->context, help, run);
    enum work_status status = work_run(work, play_own_share, run);
    atomic_store(&run->next, run->size);
    threads->wait(threads->context);
    work->arena.cap += lent;
    if (status != WORK_DONE)
        work_abort(work, status);
}

static void count_batch(struct run *run) {
    for (int i = 0; i < run->size && run->finished[i]; i++)
        tally_add(&run->tally, &run->results[i]);
    run->size = 0;
}

static void play_batches(void *context) {
    struct run *run = context;
    struct work *work = &run->call->work;
    const struct lent_threads *threads = run->call->request->threads;
    run->own = simulator_create(work, run->series);
    for (int64_t start = clock_now(); run->tally.games < run->games; count_batch(run)) {
        bool together = threads && threads->most > 0 && run->tally.games > 0 &&
                        clock_now() - start >= TIME_ALONE;
        run->size = together ? min_int(run->room, run->games - run->tally.games) : 1;
        memset(run->finished, 0, (size_t)run->size);
        atomic_store(&run->next, 0);
        if (together)
            play_together(run);
        for (int i = 0; i < run->size; i++)
            if (!run->finished[i])
                play_own(run, i);
    }
}

struct tally run_series(struct call *call, const struct series *series, int games,
                        struct game_log *log) {
    struct work *work = &call->work;
    int units = series->battle->unit_count;
    struct run run = {call, series, log, tally_create(work, series), .games = games};
    run.room = call->request->threads ? clamp_int(UNIT_RESULTS_IN_BATCH / (units + 1), 1,
                                                  min_int(games, MOST_IN_BATCH))
                                      : 1;
    run.results = NEW_ARRAY(work, struct game_result, run.room);
    run.finished = NEW_ARRAY(work, bool, run.room);
    for (int i = 0; i < run.room; i++)
        run.results[i].units = NEW_ARRAY(work, struct unit_result, units);
    work_attempt(work, play_batches, &run);
    count_batch(&run);
    return run.tally;
}
