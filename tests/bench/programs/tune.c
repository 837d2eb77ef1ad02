// tune PAIRS [EFFORT] < BATTLES: fits the weights of the search by SPSA, and prints them.
//
// Each step nudges every weight up or down at random, and plays that set against its mirror image,
// from both sides of one battle and on the same dice. The weights then move toward the winner.
#include <math.h>
#include <stdio.h>

#include "api/json/parse.h"
#include "api/tactics/battle.h"
#include "core/base/random.h"
#include "core/tactics/ai/weights.h"
#include "core/tactics/simulate/simulator.h"

#define WEIGHT_TEXT(name, value) #name,
static const char *const names[WEIGHTS] = {SEARCH_WEIGHTS(WEIGHT_TEXT)};

// In the logarithm of a weight.
static const double NUDGE = 0.25, FIRST_STEP = 0.008;

struct tuning {
    struct call call;
    struct text line;
    int effort;
    struct random random;
    double logs[WEIGHTS]; // of each weight over its present value
    double step;
};

// 1 if the first team wins, -1 if it loses.
static int play(struct work *work, const struct series *series) {
    struct game_result result = {
        .units = NEW_ARRAY(work, struct unit_result, series->battle->unit_count)};
    simulator_play(simulator_create(work, series), 0, &result, NULL);
    return result.winner == NO_WINNER                         ? 0
           : result.winner == series->battle->level->sides[0] ? 1
                                                              : -1;
}

static void take_step(void *context) {
    struct tuning *tuning = context;
    struct call *call = &tuning->call;
    struct object body = open_object(root_value(call, parse_json(call, tuning->line)));
    struct roster roster = read_battle(&body, FOR_PLAYING);
    close_object(&body);

    int signs[WEIGHTS];
    float sets[2][WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        signs[i] = 2 * random_below(&tuning->random, 2) - 1;
        sets[0][i] = fitted_weights[i] * (float)exp(tuning->logs[i] + NUDGE * signs[i]);
        sets[1][i] = fitted_weights[i] * (float)exp(tuning->logs[i] - NUDGE * signs[i]);
    }
    struct series series = {&roster.battle, .seed = tuning->random.state, .max_rounds = 30};
    int lead = 0;
    for (int first = 0; first < 2; first++) {
        for (int team = 0; team < MOST_TEAMS; team++)
            series.configs[team] =
                (struct ai_config){POLICY_SEARCH, tuning->effort, sets[(team > 0) != first]};
        lead += (first == 0 ? 1 : -1) * play(&call->work, &series);
    }
    for (int i = 0; i < WEIGHTS; i++)
        tuning->logs[i] += tuning->step * lead * signs[i];
}

static bool step_on(struct tuning *tuning) {
    struct problem problem;
    call_begin(&tuning->call, &(struct request){.limits = &default_limits}, &problem);
    bool played = call_run(&tuning->call, take_step, tuning);
    if (!played)
        (void)fprintf(stderr, "tune: %s\n", problem.detail);
    free(call_end(&tuning->call, true).body);
    return played;
}

int main(int argc, char **argv) {
    long pairs = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    struct tuning tuning = {.effort = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 2};
    if (pairs < 1 || tuning.effort < 1 || tuning.effort > MAX_EFFORT) {
        (void)fputs("usage: tune PAIRS [EFFORT] < BATTLES\n", stderr);
        return 2;
    }
    char *line = NULL;
    size_t room = 0;
    bool played = true;
    for (long pair = 0, length;
         played && pair < pairs && (length = getline(&line, &room, stdin)) > 0; pair++) {
        tuning.line = (struct text){line, (size_t)length};
        tuning.step = FIRST_STEP * (1 - (double)pair / (double)pairs);
        played = step_on(&tuning);
    }
    free(line);
    for (int i = 0; i < WEIGHTS && played; i++)
        printf("X(%s, %.3gF)\n", names[i], fitted_weights[i] * exp(tuning.logs[i]));
    return !played;
}
