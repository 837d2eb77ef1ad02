#include "core/tactics/ai/search/selection.h"

#include <math.h>
#include <string.h>

#include "core/base/sort.h"
#include "core/tactics/ai/careful/careful.h"
#include "core/tactics/ai/search/playout.h"

enum { MOST_CANDIDATES = 32, PROPOSAL_TRIALS = 24 };

// In a plan's score, the estimate made before its play-outs counts as so many of them.
static const float ESTIMATE_GAMES = 2;

struct contestant {
    struct action actions[MOST_MOVERS];
    int count;
    float estimate; // of the fighting, which the play-outs will correct
    float position; // the rest of its score
    float total;    // of the play-outs so far
    float score;
    int number;
};

static bool same_plan(const struct contestant *a, const struct contestant *b) {
    int shared = 0;
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b->count; k++)
            shared += action_equal(a->actions[i], b->actions[k]);
    return shared == a->count;
}

// From a half to two.
static float random_factor(struct random *random) {
    int draw = random_between(random, -100, 100);
    float factor = 1 + (float)abs(draw) / 100;
    return draw < 0 ? 1 / factor : factor;
}

// Anneals with the weights shaken, as a bolder or a warier player would have them.
static struct candidate_plan propose(struct annealer *annealer, struct candidate_plan start) {
    static const enum weight shaken[] = {W_REPLY_LOSS, W_REPLY_GAIN, W_FOLLOW_UP_GAIN, W_EXPOSURE,
                                         W_MENACE,     W_APPROACH,   W_SPREAD};
    struct evaluator *evaluator = annealer->evaluator;
    struct turn_context *turn = evaluator->lookahead.group->turn;
    const float *usual = turn->weights;
    float weights[WEIGHTS];
    memcpy(weights, usual, sizeof weights);
    for (int i = 0; i < COUNT_OF(shaken); i++)
        weights[shaken[i]] *= random_factor(&annealer->random);
    turn->weights = weights;
    struct candidate_plan plan = anneal_from(annealer, start, PROPOSAL_TRIALS);
    turn->weights = usual;
    return plan;
}

static int compare_contestants(const void *first, const void *second) {
    const struct contestant *a = first;
    const struct contestant *b = second;
    return a->score != b->score ? (a->score > b->score ? -1 : 1) : a->number - b->number;
}

// As many as can each be played once in the first round.
static int contestants_for(int playouts) {
    int wanted = 2;
    for (int rounds = 1; wanted < MOST_CANDIDATES && 2 * wanted * (rounds + 1) <= playouts;
         rounds++)
        wanted *= 2;
    return wanted;
}

// Successive halving. Writes the winner's actions.
static void play_off(const struct evaluator *evaluator, struct contestant *contestants, int count,
                     int playouts, struct action *actions) {
    struct playouts games = playouts_create(evaluator);
    int rounds = first_bit((uint64_t)contestants_for(playouts));
    for (int played = 0; count > 1; count = (count + 1) / 2) {
        int each = max_int(playouts / (rounds * count), 1);
        for (struct contestant *one = contestants; one < contestants + count; one++) {
            for (int game = played; game < played + each; game++)
                one->total += play_out(&games, one->actions, one->count, game);
            one->score = one->position + (ESTIMATE_GAMES * one->estimate + one->total) /
                                             (ESTIMATE_GAMES + (float)(played + each));
        }
        played += each;
        sort_items(contestants, (size_t)count, sizeof *contestants, compare_contestants);
    }
    memcpy(actions, contestants->actions, (size_t)contestants->count * sizeof *actions);
}

void select_plan(struct annealer *annealer, struct candidate_plan best, int playouts,
                 struct action actions[MOST_MOVERS]) {
    struct evaluator *evaluator = annealer->evaluator;
    const struct planning_group *group = evaluator->lookahead.group;
    int wanted = contestants_for(playouts);
    struct contestant *contestants = NEW_ARRAY(group->turn->work, struct contestant, wanted);
    bool may_stall = evaluate_plan(evaluator, &best).stalls;
    int count = 0;
    for (int tries = 0; tries < wanted + wanted / 2 && count < wanted; tries++) {
        struct candidate_plan plan =
            tries == 0   ? best
            : tries == 1 ? annealer->careful
                         : propose(annealer, tries % 2 ? plan_to_stay(annealer) : best);
        struct evaluation evaluation = evaluate_plan(evaluator, &plan);
        if (evaluation.score == -INFINITY || (evaluation.stalls && !may_stall))
            continue;
        const float *terms = evaluation.terms;
        float position = terms[TERM_INITIATIVE] + terms[TERM_APPROACH] + terms[TERM_COVER];
        struct contestant *new = &contestants[count];
        *new = (struct contestant){
            .estimate = evaluation.score - position, .position = position, .number = count};
        put_waits_last(annealer, &plan);
        new->count = list_actions(group, &plan, new->actions);
        bool is_new = true;
        for (int i = 0; i < count && is_new; i++)
            is_new = !same_plan(new, &contestants[i]);
        count += is_new;
    }
    play_off(evaluator, contestants, count, playouts, actions);
}

struct action select_action(const struct evaluator *evaluator, int playouts) {
    enum { RANKED = 64, CELLS_PER_DEED = 2 };
    const struct turn_context *turn = evaluator->lookahead.group->turn;
    struct battle board = battle_copy(turn->work, turn->battle);
    struct action_list ranked =
        careful_actions(turn->memory, &board, (struct ai_config){.policy = POLICY_CAREFUL}, RANKED);
    int wanted = playouts >= LEAST_PLAYOUTS ? contestants_for(playouts) : 1;
    struct contestant *contestants = NEW_ARRAY(turn->work, struct contestant, wanted);
    int count = 0;
    for (int i = 0; i < ranked.count && count < wanted; i++) {
        struct action action = ranked.actions[i].action;
        int alike = 0;
        for (int k = 0; k < count; k++)
            alike += contestants[k].actions->target == action.target &&
                     contestants[k].actions->weapon == action.weapon;
        contestants[count] = (struct contestant){
            {action}, 1, (float)ranked.actions[i].score / SCORE_PER_UNIT, .number = count};
        count += alike < CELLS_PER_DEED;
    }
    struct action best;
    play_off(evaluator, contestants, count, playouts, &best);
    return best;
}
