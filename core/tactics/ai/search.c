#include "core/tactics/ai/search.h"

#include <math.h>

#include "core/base/ranking.h"
#include "core/tactics/ai/anneal.h"

enum {
    LEAST_TRIALS = 32,        // for each unit at effort 1; each step of effort doubles them
    LONE_TRIALS = 128,        // whatever the effort, so that a unit's ranking agrees with its turn
    MOST_LONE_OPTIONS = 1000, // of each kind, for a unit that is planned alone
    POINTS_PER_UNIT = 100,    // the scale of the scores shown
};

static const char *const term_names[TERMS] = {"damage",    "counter",    "danger",   "riposte",
                                              "follow_up", "initiative", "approach", "cover"};

_Static_assert((int)TERMS <= (int)MOST_TERMS, "an action has room for every term");

static int target_in_battle(const struct planning_group *group, const struct option *option) {
    return option->target == NOBODY ? NOBODY : group->members[option->target].index;
}

static void rank_options(struct evaluator *evaluator, const struct reach *reach,
                         struct option_list list, struct ranking *ranking) {
    for (const struct option *option = list.options; option < list.options + list.count; option++) {
        struct evaluation evaluation =
            evaluate_plan(evaluator, &(struct candidate_plan){.options = {option}});
        struct scored_action action = {.cell = option->stop->cell,
                                       .target =
                                           target_in_battle(evaluator->lookahead.group, option),
                                       .path_cost = reach_cost(reach, option->stop->cell)};
        for (int term = 0; term < TERMS; term++) {
            // To a thousandth of a point, which hides the noise of single precision.
            double thousandths = (double)evaluation.terms[term] * POINTS_PER_UNIT * 1000;
            action_add_term(&action, term_names[term], llround(thousandths) * 1000);
        }
        ranking_offer(ranking, &action);
    }
}

// Judges every option of a group's only mover.
static struct action_list rank_actions(struct evaluator *evaluator, int top) {
    struct planning_group *group = evaluator->lookahead.group;
    struct work *work = group->turn->work;
    const struct battle *battle = group->turn->battle;
    struct choices choices = options_list(group, 0, MOST_LONE_OPTIONS);
    struct reach reach = reach_find(work, battle, group->members[0].index, AMONG_FRIENDS);
    struct ranking ranking =
        ranking_create(work, top, sizeof(struct scored_action), action_compare);
    rank_options(evaluator, &reach, choices.attacks, &ranking);
    rank_options(evaluator, &reach, choices.waits, &ranking);
    const struct scored_action *actions = ranking_finish(&ranking);
    return (struct action_list){actions, ranking.count};
}

// A lone unit's options are all judged, so annealing only has to find the pressure that it is
// under.
static struct action_list rank_alone(struct turn_context *turn, const bool *waiting, int top) {
    struct evaluator *evaluator = evaluator_create(group_gather(turn, waiting));
    if (turn->opening)
        anneal_plan(evaluator, LONE_TRIALS);
    return rank_actions(evaluator, top);
}

struct action_list search_actions(struct work *work, const struct battle *battle, int unit,
                                  int top) {
    bool *waiting = NEW_ZEROED(work, bool, battle->unit_count);
    waiting[unit] = true;
    struct turn_context turn = turn_context_create(work, battle, waiting);
    return rank_alone(&turn, waiting, top);
}

// Plans the next group, and says how many units that was.
static int decide(struct turn_context *turn, const struct plan *plan, int effort,
                  struct order decisions[MOST_MOVERS]) {
    if (plan->length - plan->count == 1) {
        int unit = 0;
        while (!plan->waiting[unit])
            unit++;
        const struct scored_action *best = rank_alone(turn, plan->waiting, 1).actions;
        decisions[0] = (struct order){unit, best->cell, best->target};
        return 1;
    }
    struct planning_group *group = group_gather(turn, plan->waiting);
    struct evaluator *evaluator = evaluator_create(group);
    struct candidate_plan best = anneal_plan(evaluator, LEAST_TRIALS << (effort - 1));
    lookahead_commit(&evaluator->lookahead, &best);
    for (int i = 0; i < group->movers; i++) {
        const struct option *option = best.options[best.sequence[i]];
        decisions[i] = (struct order){group->members[best.sequence[i]].index, option->stop->cell,
                                      target_in_battle(group, option)};
    }
    return group->movers;
}

void search_turn(struct work *work, struct plan *plan, int effort, enum plan_extent extent) {
    if (plan->length == 0)
        return;

    struct turn_context turn = turn_context_create(work, &plan->battle, plan->waiting);
    bool fights = false;
    while (plan->count < plan->length && !(fights && extent == TO_FIRST_FIGHT)) {
        struct order decisions[MOST_MOVERS];
        struct arena_mark mark = work_mark(work);
        int count = decide(&turn, plan, effort, decisions);
        work_release(work, mark);
        for (int i = 0; i < count; i++) {
            plan_add(work, plan, decisions[i]);
            fights |= decisions[i].target != NOBODY;
        }
    }
}
