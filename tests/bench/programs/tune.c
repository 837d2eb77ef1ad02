// tune careful|search PAIRS < BATTLES: fits a policy's weights by SPSA, and prints them.
//
// Each step nudges every weight up or down at random. That set and its mirror image then each play
// the first team of one battle, on the same dice, and the weights move toward the one that did
// better. `careful` plays against `greedy`, and `search` against the other set.
#include <math.h>
#include <stdio.h>

#include "api/json/parse.h"
#include "api/tactics/battle.h"
#include "core/base/random.h"
#include "core/tactics/ai/weights.h"
#include "core/tactics/simulate/simulator.h"

#define WEIGHT_TEXT(name, value) #name,
static const char *const names[WEIGHTS] = {CAREFUL_WEIGHTS(WEIGHT_TEXT)
                                               SEARCH_WEIGHTS(WEIGHT_TEXT)};

enum { GAMES_IN_A_STEP = 4, SEARCH_EFFORT = 2 };

// In the logarithm of a weight.
static const double NUDGE = 0.25, FIRST_STEP = 0.012;

struct tuning {
    struct call call;
    struct text line;
    enum policy policy;
    int first, end; // of its weights
    struct random random;
    double logs[WEIGHTS]; // of each weight over its present value
    double step;
};

// The first team's wins less its losses. Against `greedy`, a draw is a loss.
static int play(struct work *work, const struct series *series, int games) {
    struct game_result result = {
        .units = NEW_ARRAY(work, struct unit_result, series->battle->unit_count)};
    struct simulator *simulator = simulator_create(work, series);
    int lead = 0;
    for (int game = 0; game < games; game++) {
        simulator_play(simulator, (uint64_t)game, &result, NULL);
        lead += result.winner == series->battle->level->sides[0] ? 1
                : result.winner == NO_WINNER && games == 1       ? 0
                                                                 : -1;
    }
    return lead;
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
        signs[i] =
            (2 * random_below(&tuning->random, 2) - 1) * (i >= tuning->first && i < tuning->end);
        sets[0][i] = fitted_weights[i] * (float)exp(tuning->logs[i] + NUDGE * signs[i]);
        sets[1][i] = fitted_weights[i] * (float)exp(tuning->logs[i] - NUDGE * signs[i]);
    }
    struct series series = {&roster.battle, .seed = tuning->random.state, .max_rounds = 30};
    bool is_careful = tuning->policy == POLICY_CAREFUL;
    int lead = 0;
    for (int first = 0; first < 2; first++) {
        for (int team = 0; team < MOST_TEAMS; team++)
            series.configs[team] =
                (struct ai_config){team > 0 && is_careful ? POLICY_GREEDY : tuning->policy,
                                   SEARCH_EFFORT, .weights = sets[(team > 0) != first]};
        lead +=
            (first == 0 ? 1 : -1) * play(&call->work, &series, is_careful ? GAMES_IN_A_STEP : 1);
    }
    for (int i = 0; i < WEIGHTS; i++)
        tuning->logs[i] += tuning->step * lead * signs[i] / (is_careful ? 2 : 1);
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
    long pairs = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    bool is_careful = pairs > 0 && strcmp(argv[1], "careful") == 0;
    struct tuning tuning = {.policy = is_careful ? POLICY_CAREFUL : POLICY_SEARCH,
                            .first = is_careful ? 0 : W_LIFE_SHARE,
                            .end = is_careful ? W_LIFE_SHARE : WEIGHTS};
    if (pairs < 1 || (!is_careful && strcmp(argv[1], "search") != 0)) {
        (void)fputs("usage: tune careful|search PAIRS < BATTLES\n", stderr);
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
    for (int i = tuning.first; i < tuning.end && played; i++)
        printf("X(%s, %.3gF)\n", names[i], fitted_weights[i] * exp(tuning.logs[i]));
    return !played;
}
