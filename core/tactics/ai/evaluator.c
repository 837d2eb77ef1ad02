#include "core/tactics/ai/evaluator.h"

#include <math.h>

#include "core/tactics/ai/reply.h"
#include "core/tactics/ai/weights.h"

struct evaluator *evaluator_create(struct planning_group *group) {
    struct evaluator *evaluator = NEW_ARRAY(group->turn->work, struct evaluator, 1);
    lookahead_begin(&evaluator->lookahead, group);
    evaluator_press(evaluator, 0);
    return evaluator;
}

void evaluator_press(struct evaluator *evaluator, int pressure) {
    float lead = evaluator->lookahead.group->lead;
    evaluator->pressure = (float)pressure;
    evaluator->aggression = AGGRESSION * (1 + BOLDNESS * (lead > 1 ? sqrtf(lead) - 1 : 0)) *
                            (1 + PRESS_AGGRESSION * evaluator->pressure);
}

// From 0 toward 1: the first blow counts most.
static float engagement(float dealt) {
    return dealt / (dealt + HALF_INITIATIVE);
}

static struct evaluation look_ahead(struct evaluator *evaluator,
                                    const struct candidate_plan *plan) {
    struct lookahead *lookahead = &evaluator->lookahead;
    float aggression = evaluator->aggression;
    float now[CAMPS] = {0};
    lookahead_attacks(lookahead, plan, now);
    struct phase_result reply = guess_phase(lookahead, THEIRS, CAUTION);
    struct phase_result next = guess_phase(lookahead, OURS, OWN_CAUTION / aggression);
    int movers = lookahead->group->movers;
    float progress = 0;
    float cover = 0;
    for (int i = 0; i < movers; i++) {
        progress += lookahead->stops[i]->progress;
        cover += lookahead->stops[i]->cover;
    }

    struct evaluation evaluation = {0};
    float *terms = evaluation.terms;
    terms[TERM_DAMAGE] = aggression * now[THEIRS];
    terms[TERM_COUNTER] = -now[OURS];
    terms[TERM_DANGER] = -REPLY_LOSS * reply.losses[OURS] - EXPOSURE * reply.open;
    terms[TERM_RIPOSTE] = aggression * REPLY_GAIN * reply.losses[THEIRS];
    terms[TERM_FOLLOW_UP] =
        aggression * (FOLLOW_UP_GAIN * next.losses[THEIRS] + MENACE * next.open) -
        FOLLOW_UP_LOSS * next.losses[OURS];
    terms[TERM_INITIATIVE] =
        evaluator->pressure *
        (INITIATIVE * engagement(now[THEIRS]) + NEXT_INITIATIVE * engagement(next.losses[THEIRS]));
    terms[TERM_APPROACH] = APPROACH * (1 + PRESS_APPROACH * evaluator->pressure) * progress;
    terms[TERM_COVER] = COVER * cover;
    for (int term = 0; term < TERMS; term++)
        evaluation.score += terms[term];

    float hoped = now[THEIRS] + reply.losses[THEIRS] + next.losses[THEIRS];
    evaluation.reckless = now[OURS] + reply.losses[OURS] > STAKE + DEAREST_TRADE * hoped;
    evaluation.stalls =
        now[THEIRS] <= STALL_DAMAGE && progress <= STALL_PROGRESS * (float)movers && !reply.sallies;
    return evaluation;
}

struct evaluation evaluate_plan(struct evaluator *evaluator, struct candidate_plan *plan) {
    struct lookahead *lookahead = &evaluator->lookahead;
    struct evaluation evaluation = lookahead_moves(lookahead, plan)
                                       ? look_ahead(evaluator, plan)
                                       : (struct evaluation){.score = -INFINITY};
    lookahead_rewind(lookahead);
    work_spend(lookahead->occupancy->work, 32L * lookahead->group->count);
    return evaluation;
}
