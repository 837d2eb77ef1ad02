#include "core/tactics/ai/search/selection.h"

#include <string.h>

#include "core/base/sort.h"
#include "core/tactics/ai/search/playout.h"
#include <math.h>

enum { MOST_CANDIDATES = 32, PROPOSAL_TRIALS = 24 };

// A plan's score blends the evaluator's estimate with its play-outs. It counts as so many of them.
static const float ESTIMATE_GAMES = 2;

struct contestant {
    struct candidate_plan plan;
    float estimate; // the evaluator's, for the fighting
    float position; // the rest of its score
    float total;    // of the play-outs so far
    float score;
    int number;
};

static bool same_plan(const struct candidate_plan *a, const struct candidate_plan *b, int movers) {
    for (int i = 0; i < movers; i++)
        if (a->options[i]->stop != b->options[i]->stop ||
            a->options[i]->attack != b->options[i]->attack ||
            a->options[i]->target != b->options[i]->target ||
            !cell_equal(a->options[i]->aim, b->options[i]->aim))
            return false;
    return true;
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

static int gather_contestants(struct annealer *annealer, struct candidate_plan best, int wanted,
                              struct contestant *contestants) {
    bool may_stall = evaluate_plan(annealer->evaluator, &best).stalls;
    int count = 0;
    for (int tries = 0; tries < wanted + wanted / 2 && count < wanted; tries++) {
        struct candidate_plan plan =
            tries == 0   ? best
            : tries == 1 ? annealer->careful
                         : propose(annealer, tries % 2 ? plan_to_stay(annealer) : best);
        struct evaluation evaluation = evaluate_plan(annealer->evaluator, &plan);
        bool is_new = true;
        for (int i = 0; i < count && is_new; i++)
            is_new = !same_plan(&plan, &contestants[i].plan, annealer->movers);
        if (!is_new || evaluation.score == -INFINITY || (evaluation.stalls && !may_stall))
            continue;
        const float *terms = evaluation.terms;
        float position = terms[TERM_INITIATIVE] + terms[TERM_APPROACH] + terms[TERM_COVER];
        contestants[count] =
            (struct contestant){plan, evaluation.score - position, position, .number = count};
        count++;
    }
    return count;
}

struct candidate_plan select_plan(struct annealer *annealer, struct candidate_plan best,
                                  int playouts) {
    // As many plans as can each be played once in the first round.
    int wanted = 2;
    int rounds = 1;
    for (; wanted < MOST_CANDIDATES && 2 * wanted * (rounds + 1) <= playouts; rounds++)
        wanted *= 2;
    struct contestant contestants[MOST_CANDIDATES];
    int count = gather_contestants(annealer, best, wanted, contestants);
    struct playouts games = playouts_create(annealer->evaluator);
    for (int played = 0; count > 1; count = (count + 1) / 2) {
        struct action actions[MOST_MOVERS];
        int each = max_int(playouts / (rounds * count), 1);
        float trust = (float)(played + each) / ((float)(played + each) + ESTIMATE_GAMES);
        for (struct contestant *one = contestants; one < contestants + count; one++) {
            for (int game = played; game < played + each; game++)
                one->total += play_out(
                    &games, actions,
                    list_actions(annealer->evaluator->lookahead.group, &one->plan, actions), game);
            one->score = one->position + (1 - trust) * one->estimate +
                         trust * one->total / (float)(played + each);
        }
        played += each;
        sort_items(contestants, (size_t)count, sizeof *contestants, compare_contestants);
    }
    return contestants[0].plan;
}
