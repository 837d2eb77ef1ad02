#include "core/tactics/ai/search/evaluator.h"

#include <math.h>

#include "core/tactics/ai/search/formation.h"
#include "core/tactics/ai/search/reply.h"

struct evaluator *evaluator_create(struct planning_group *group) {
    struct evaluator *evaluator = NEW_ARRAY(group->turn->work, struct evaluator, 1);
    lookahead_begin(&evaluator->lookahead, group);
    evaluator_press(evaluator, 0);
    return evaluator;
}

void evaluator_press(struct evaluator *evaluator, int pressure) {
    const struct planning_group *group = evaluator->lookahead.group;
    const float *weights = group->turn->weights;
    float urgency =
        group->turn->mission.urgency + weights[W_PRESS_LULL] * group->turn->mission.lull;
    evaluator->pressure = (float)pressure + urgency;
    evaluator->aggression =
        weights[W_AGGRESSION] *
        (1 + weights[W_BOLDNESS] * (group->lead > 1 ? sqrtf(group->lead) - 1 : 0)) *
        (1 + weights[W_PRESS_AGGRESSION] * (float)pressure + urgency) /
        (1 + weights[W_THRIFT] * fmaxf(1 / group->odds - 1, 0));
}

// From 0 toward 1: the first blow counts most.
static float engagement(const float *weights, float dealt) {
    return dealt / (dealt + weights[W_HALF_INITIATIVE]);
}

// The chance that it does. It does not if the plan kills every foe that is a move from its goal.
static float lateness_matters(const struct lookahead *lookahead) {
    const struct planning_group *group = lookahead->group;
    bool any = false;
    float all_dead = 1;
    for (int i = group->first[THEIRS]; i < group->count; i++) {
        any |= group->members[i].goals.count > 0;
        all_dead *=
            group->members[i].goals.count > 0 ? 1 - health_alive(&lookahead->healths[i]) : 1;
    }
    return any ? 1 - all_dead : 1;
}

static struct evaluation look_ahead(struct evaluator *evaluator,
                                    const struct candidate_plan *plan) {
    struct lookahead *lookahead = &evaluator->lookahead;
    const float *weights = lookahead->group->turn->weights;
    float aggression = evaluator->aggression;
    float now[CAMPS] = {0};
    float healed = lookahead_deeds(lookahead, plan, now);
    int movers = lookahead->group->movers;
    float progress = 0;
    float cover = 0;
    float wins = 0;
    float late = 0;
    float pursuit = 0;
    for (int i = 0; i < movers; i++) {
        progress += lookahead->stops[i]->progress;
        late += lookahead->stops[i]->lateness;
        pursuit += lookahead->stops[i]->pursuit;
        cover += lookahead->stops[i]->cover;
        wins = lookahead->stops[i]->wins ? fmaxf(wins, health_alive(&lookahead->healths[i])) : wins;
    }
    late *= late > 0 ? lateness_matters(lookahead) : 0;
    float position = weights[W_COVER] * cover - formation_cost(lookahead) - pursuit;
    float theirs = lookahead_regain(lookahead, THEIRS);
    struct phase_result reply = guess_phase(lookahead, THEIRS, weights[W_CAUTION]);
    healed += lookahead_regain(lookahead, OURS) - aggression * theirs;
    struct phase_result next = guess_phase(lookahead, OURS, weights[W_OWN_CAUTION] / aggression);

    struct evaluation evaluation = {0};
    float *terms = evaluation.terms;
    terms[TERM_DAMAGE] = aggression * now[THEIRS];
    terms[TERM_COUNTER] = -now[OURS];
    terms[TERM_DANGER] =
        -weights[W_REPLY_LOSS] * reply.losses[OURS] - weights[W_EXPOSURE] * reply.open;
    terms[TERM_RIPOSTE] = aggression * weights[W_REPLY_GAIN] * reply.losses[THEIRS];
    terms[TERM_FOLLOW_UP] = aggression * (weights[W_FOLLOW_UP_GAIN] * next.losses[THEIRS] +
                                          weights[W_MENACE] * next.open) -
                            weights[W_FOLLOW_UP_LOSS] * next.losses[OURS];
    terms[TERM_INITIATIVE] =
        evaluator->pressure *
        (weights[W_INITIATIVE] * engagement(weights, now[THEIRS]) +
         weights[W_NEXT_INITIATIVE] * engagement(weights, next.losses[THEIRS]));
    terms[TERM_APPROACH] =
        weights[W_APPROACH] * (1 + weights[W_PRESS_APPROACH] * evaluator->pressure) * progress -
        late;
    terms[TERM_COVER] = position / (1 + weights[W_PRESS_LOOSEN] * evaluator->pressure);
    terms[TERM_HEALING] = healed;
    terms[TERM_OBJECTIVE] = GAME * (4 * wins - reply.wins);
    for (int term = 0; term < TERMS; term++)
        evaluation.score += terms[term];

    float hoped = now[THEIRS] + reply.losses[THEIRS] + next.losses[THEIRS];
    evaluation.reckless =
        now[OURS] + reply.losses[OURS] > weights[W_STAKE] + weights[W_DEAREST_TRADE] * hoped;
    evaluation.stalls = now[THEIRS] <= weights[W_STALL_DAMAGE] &&
                        progress <= weights[W_STALL_PROGRESS] * (float)movers &&
                        !reply.comes_into_the_open && healed <= weights[W_STALL_DAMAGE] &&
                        wins == 0 && !lookahead->group->turn->mission.can_wait;
    return evaluation;
}

struct evaluation evaluate_plan(struct evaluator *evaluator, struct candidate_plan *plan) {
    struct lookahead *lookahead = &evaluator->lookahead;
    struct evaluation evaluation = lookahead_moves(lookahead, plan)
                                       ? look_ahead(evaluator, plan)
                                       : (struct evaluation){.score = -INFINITY};
    lookahead_rewind(lookahead);
    work_spend(lookahead->group->turn->work, 32L * lookahead->group->count);
    return evaluation;
}
