#include "core/tactics/ai/search/lone.h"

#include "core/base/ranking.h"
#include "core/tactics/ai/search/anneal.h"
#include "core/tactics/ai/search/gather.h"

enum {
    TRIALS = 128,        // whatever the effort, so that a unit's ranking agrees with its turn
    MOST_OPTIONS = 1000, // of each kind
};

static const char *const term_names[TERMS] = {"damage",    "counter",    "danger",   "riposte",
                                              "follow_up", "initiative", "approach", "cover",
                                              "healing",   "objective"};

_Static_assert(COUNT_OF(term_names) <= MOST_TERMS, "an action has room for every term");

static void rank_options(struct evaluator *evaluator, const struct reach *reach,
                         struct option_list list, struct ranking *ranking) {
    for (const struct option *option = list.options; option < list.options + list.count; option++) {
        struct evaluation evaluation =
            evaluate_plan(evaluator, &(struct candidate_plan){.options = {option}});
        struct action action = option_action(evaluator->lookahead.group, 0, option);
        struct scored_action scored;
        score_begin(&scored, action, reach_cost(reach, action.cell),
                    place_of_weapon(&evaluator->lookahead.group->members->unit, action));
        for (int term = 0; term < TERMS; term++)
            score_add(&scored, term_names[term], score_of(evaluation.terms[term]));
        ranking_offer(ranking, &scored);
    }
}

struct action_list rank_lone_actions(struct turn_context *turn, int top) {
    struct planning_group *group = gather_group(turn);
    struct evaluator *evaluator = evaluator_create(group);
    if (!turn->mission.may_stall) // only to find the pressure that it is under
        anneal_plan(annealer_create(evaluator), TRIALS);
    struct choices choices = options_list(group, 0, MOST_OPTIONS);
    struct reach reach = reach_find(turn->work, turn->battle, &group->members[0].unit, AMONG_ALL);
    struct ranking ranking =
        ranking_create(turn->work, top, sizeof(struct scored_action), score_compare);
    rank_options(evaluator, &reach, choices.deeds, &ranking);
    rank_options(evaluator, &reach, choices.waits, &ranking);
    const struct scored_action *actions = ranking_finish(&ranking);
    return (struct action_list){actions, ranking.count};
}
