#include "core/tactics/ai/search/anneal.h"

#include "core/tactics/ai/careful/careful.h"
#include <string.h>

enum {
    MOST_OPTIONS = 256, // of each kind for a mover: more than a move of 10 has cells
    MOST_PRESSURE = 16,
    LUCK_STEPS = 10000,
};

static bool one_in(struct annealer *annealer, int chances) {
    return random_below(&annealer->random, chances) == 0;
}

// Any option, but an early one more often.
static const struct option *draw(struct annealer *annealer, struct option_list list) {
    int bound = 1 + random_below(&annealer->random, list.count);
    return &list.options[one_in(annealer, 2) ? bound - 1 : random_below(&annealer->random, bound)];
}

static const struct option *draw_any(struct annealer *annealer, int mover) {
    const struct choices *choices = &annealer->choices[mover];
    bool attacks = choices->deeds.count > 0 && one_in(annealer, 2);
    struct option_list list = attacks ? choices->deeds : choices->waits;
    return list.count > 0 ? draw(annealer, list) : &choices->stay;
}

// The mover that is ordered to a cell, other than one.
static int claimant(const struct annealer *annealer, const struct candidate_plan *plan,
                    struct cell cell, int except) {
    for (int mover = 0; mover < annealer->movers; mover++)
        if (mover != except && cell_equal(plan->options[mover]->stop->cell, cell))
            return mover;
    return NOBODY;
}

// Orders a mover to attack a target from a cell that nobody claims, if it can.
static bool join_attack(struct annealer *annealer, struct candidate_plan *plan, int mover,
                        int target) {
    struct option_list attacks = annealer->choices[mover].deeds;
    const struct option *found = NULL;
    for (const struct option *option = attacks.options; option < attacks.options + attacks.count;
         option++) {
        if (option->target == target &&
            claimant(annealer, plan, option->stop->cell, mover) == NOBODY) {
            found = plan->options[mover] = option;
            if (one_in(annealer, 2))
                break;
        }
    }
    return found;
}

static void reschedule(struct candidate_plan *plan, int movers, int mover, int place) {
    uint8_t *sequence = plan->sequence;
    uint8_t *from = memchr(sequence, mover, (size_t)movers);
    memmove(from, from + 1, (size_t)(sequence + movers - 1 - from));
    memmove(sequence + place + 1, sequence + place, (size_t)(movers - 1 - place));
    sequence[place] = (uint8_t)mover;
}

static void vary(struct annealer *annealer, struct candidate_plan *plan) {
    struct random *random = &annealer->random;
    int movers = annealer->movers;
    int mover = random_below(random, movers);
    bool attacked = plan->options[mover]->target != NOBODY;
    if (attacked && one_in(annealer, 8)) {
        reschedule(plan, movers, mover, random_below(random, movers));
        return;
    }
    const struct option *option = plan->options[mover] = draw_any(annealer, mover);
    if (option->target != NOBODY)
        reschedule(plan, movers, mover, random_below(random, movers));

    int ousted = claimant(annealer, plan, option->stop->cell, mover);
    if (ousted != NOBODY && !join_attack(annealer, plan, ousted, plan->options[ousted]->target))
        plan->options[ousted] = draw_any(annealer, ousted);

    // A kill that takes several units may pay for none of them alone.
    if (option->target != NOBODY && one_in(annealer, 3))
        for (int other = 0; other < movers; other++)
            if (other != mover && plan->options[other]->target != option->target &&
                one_in(annealer, 2))
                join_attack(annealer, plan, other, option->target);
}

void put_waits_last(struct annealer *annealer, struct candidate_plan *plan) {
    struct candidate_plan sorted = *plan;
    for (int i = 0; i < annealer->movers; i++) {
        int mover = plan->sequence[i];
        if (plan->options[mover]->target != NOBODY)
            continue;
        struct candidate_plan trial = sorted;
        reschedule(&trial, annealer->movers, mover, annealer->movers - 1);
        if (evaluate_plan(annealer->evaluator, &trial).score >=
            evaluate_plan(annealer->evaluator, &sorted).score)
            sorted = trial;
    }
    *plan = sorted;
}

struct candidate_plan anneal_from(struct annealer *annealer, struct candidate_plan plan,
                                  int trials) {
    struct evaluator *evaluator = annealer->evaluator;
    const float *weights = evaluator->lookahead.group->turn->weights;
    float score = evaluate_plan(evaluator, &plan).score;
    struct candidate_plan best = plan;
    float best_score = score;
    trials *= annealer->movers;
    for (int left = trials; left > 0; left--) {
        struct candidate_plan trial = plan;
        vary(annealer, &trial);
        float trial_score = evaluate_plan(evaluator, &trial).score;
        // A uniform threshold, not the usual exponential one: exp differs between C libraries.
        float cooling = (float)left / (float)trials;
        float luck = (float)random_below(&annealer->random, LUCK_STEPS) / LUCK_STEPS;
        if (trial_score < score - weights[W_HEAT] * cooling * cooling * luck * luck)
            continue;
        plan = trial;
        score = trial_score;
        if (score > best_score) {
            best = plan;
            best_score = score;
        }
    }
    return best;
}

// Prudence alone would wait for ever on a foe that will not come. So a turn that gets nowhere is
// planned again under rising pressure, short of throwing units away.
static struct candidate_plan break_standoff(struct annealer *annealer, struct candidate_plan plan,
                                            int trials) {
    struct evaluator *evaluator = annealer->evaluator;
    for (int pressure = 1; pressure <= MOST_PRESSURE && evaluate_plan(evaluator, &plan).stalls;
         pressure *= 2) {
        evaluator_press(evaluator, pressure);
        struct candidate_plan bolder = anneal_from(annealer, plan, trials);
        if (evaluate_plan(evaluator, &bolder).reckless) {
            evaluator_press(evaluator, pressure / 2);
            break;
        }
        plan = bolder;
    }
    return plan;
}

struct annealer *annealer_create(struct evaluator *evaluator) {
    struct planning_group *group = evaluator->lookahead.group;
    struct annealer *annealer = NEW_ZEROED(group->turn->work, struct annealer, 1);
    annealer->evaluator = evaluator;
    annealer->movers = group->movers;
    for (int mover = 0; mover < group->movers; mover++)
        annealer->choices[mover] = options_list(group, mover, MOST_OPTIONS);
    return annealer;
}

struct candidate_plan plan_to_stay(struct annealer *annealer) {
    struct candidate_plan plan = {0};
    for (int mover = 0; mover < annealer->movers; mover++) {
        plan.options[mover] = &annealer->choices[mover].stay;
        plan.sequence[mover] = (uint8_t)mover;
    }
    return plan;
}

// The option that is an action of `careful`; to stay, if there is none.
static const struct option *option_for(const struct annealer *annealer, int mover,
                                       struct action action) {
    const struct choices *choices = &annealer->choices[mover];
    struct option_list list = action.kind == ACTION_WAIT ? choices->waits : choices->deeds;
    for (const struct option *option = list.options; option < list.options + list.count; option++)
        if (cell_equal(option->stop->cell, action.cell) &&
            action_equal(option_action(annealer->evaluator->lookahead.group, mover, option),
                         action))
            return option;
    return &choices->stay;
}

// What `careful` would do with the movers alone. It may not be legal.
static struct candidate_plan plan_of_careful(struct annealer *annealer) {
    const struct planning_group *group = annealer->evaluator->lookahead.group;
    const struct turn_context *turn = group->turn;
    struct candidate_plan plan = plan_to_stay(annealer);
    struct arena_mark mark = work_mark(turn->work);
    struct battle board = battle_copy(turn->work, turn->battle);
    for (int i = 0; i < board.unit_count; i++)
        board.units[i].acted |= has_phase(&board, i);
    for (int mover = 0; mover < group->movers; mover++)
        board.units[group->members[mover].index].acted = false;
    struct plan careful = plan_begin(turn->work, &board, NULL);
    careful_turn(turn->memory, &careful, (struct ai_config){.policy = POLICY_CAREFUL}, WHOLE_TURN);
    for (const struct step *step = careful.steps; step < careful.steps + careful.count; step++) {
        for (int mover = 0; mover < group->movers; mover++) {
            if (group->members[mover].index != step->action.unit)
                continue;
            plan.options[mover] = option_for(annealer, mover, step->action);
            reschedule(&plan, group->movers, mover, group->movers - 1);
        }
    }
    work_release(turn->work, mark);
    return plan;
}

struct candidate_plan anneal_plan(struct annealer *annealer, int trials) {
    const struct turn_context *turn = annealer->evaluator->lookahead.group->turn;
    struct candidate_plan plan = annealer->careful = plan_of_careful(annealer);
    struct candidate_plan stay = plan_to_stay(annealer);
    if (evaluate_plan(annealer->evaluator, &stay).score >
        evaluate_plan(annealer->evaluator, &plan).score)
        plan = stay;
    plan = anneal_from(annealer, plan, trials);
    return turn->mission.may_stall ? plan : break_standoff(annealer, plan, trials / 2);
}
