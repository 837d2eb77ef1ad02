#include "api/tactics/simulate/run.h"

// Lent threads ask this, so it reads nothing that the call's own thread changes.
struct time_limit {
    const struct request *request;
    int64_t deadline;
};

static bool is_time_up(void *context) {
    const struct time_limit *limit = context;
    const struct request *request = limit->request;
    return clock_now() >= limit->deadline ||
           (request->is_cancelled && request->is_cancelled(request->context));
}

enum work_status play_schedule(struct call *call, struct schedule schedule) {
    struct time_limit limit = {call->request, call->deadline};
    return runner_play(&(struct runner){&call->work, call->request->threads, is_time_up, &limit},
                       schedule);
}

struct joint_run {
    struct call *call;
    struct simulation *const *simulations;
    int count;
    game_counter *watch;
    void *context;
    size_t record_bytes; // about what the games so far will take in the reply
    bool satisfied;
};

// Gives the bytes that it will take.
static size_t record_game(struct simulation *simulation, const struct game_result *result) {
    enum { BYTES_FOR_GAME = 56, BYTES_ROUND_ID = 3 };
    int game = simulation->tally.games;
    int units = simulation->roster.battle.unit_count;
    size_t bytes = BYTES_FOR_GAME;
    simulation->records[game] =
        (struct game_record){(int16_t)result->winner, (int16_t)result->rounds};
    for (int i = 0; i < units; i++) {
        bool died = simulation->dead[game * units + i] = result->units[i].died_at >= 0;
        bytes += died ? strlen(simulation->roster.ids[i].name) + BYTES_ROUND_ID : 0;
    }
    return bytes;
}

static bool count_game(void *context, const struct game_result *results) {
    struct joint_run *run = context;
    const struct simulation *first = run->simulations[0];
    const struct request *request = run->call->request;
    if (first->each_game) {
        size_t bytes = run->record_bytes;
        for (int i = 0; i < run->count; i++)
            bytes += record_game(run->simulations[i], &results[i]);
        call_expect_reply(run->call, bytes);
        run->record_bytes = bytes;
    }
    for (int i = 0; i < run->count; i++)
        tally_add(&run->simulations[i]->tally, &results[i]);
    if (request->on_progress)
        request->on_progress(request->context, first->tally.games, first->games);
    run->satisfied = run->watch && !run->watch(run->context, results);
    return !run->satisfied;
}

// The log stays in the call's memory, so this game is played here and not by the runner.
static void play_logged_game(struct joint_run *run) {
    struct work *work = &run->call->work;
    struct game_result *results = NEW_ARRAY(work, struct game_result, run->count);
    for (int i = 0; i < run->count; i++) {
        struct simulation *simulation = run->simulations[i];
        results[i] = result_create(work, &simulation->series);
        simulator_play(simulator_create(work, &simulation->series), 0, &results[i],
                       &simulation->log);
    }
    count_game(run, results);
}

static void prepare(struct work *work, struct simulation *simulation) {
    simulation->tally = tally_create(work, &simulation->series);
    if (simulation->each_game) {
        simulation->records = NEW_ARRAY(work, struct game_record, simulation->games);
        simulation->dead =
            NEW_ARRAY(work, bool, simulation->games * simulation->roster.battle.unit_count);
    }
}

void run_simulations(struct call *call, struct simulation *const *simulations, int count,
                     game_counter *watch, void *context) {
    struct joint_run run = {call, simulations, count, watch, .context = context};
    const struct simulation *first = simulations[0];
    struct series *series = NEW_ARRAY(&call->work, struct series, count);
    for (int i = 0; i < count; i++) {
        prepare(&call->work, simulations[i]);
        series[i] = simulations[i]->series;
    }
    if (first->logged)
        play_logged_game(&run);
    struct schedule rest = {series, count, first->tally.games, first->games, count_game, &run};
    enum work_status status = run.satisfied ? WORK_DONE : play_schedule(call, rest);
    if (first->tally.games == 0)
        work_abort(&call->work, status);
    for (int i = 0; i < count; i++)
        simulations[i]->status = first->tally.games == first->games ? WORK_DONE : status;
}
