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

static int target_in_battle(const struct skirmish *skirmish, const struct option *option) {
    return option->target == NOBODY ? NOBODY : skirmish->members[option->target].index;
}

static void rank_options(struct outlook *outlook, const struct reach *reach,
                         struct option_list list, struct ranking *ranking) {
    for (const struct option *option = list.options; option < list.options + list.count; option++) {
        struct verdict verdict = outlook_judge(outlook, &(struct scheme){.options = {option}});
        struct scored_action action = {.cell = option->stop->cell,
                                       .target =
                                           target_in_battle(outlook->rehearsal.skirmish, option),
                                       .path_cost = reach_cost(reach, option->stop->cell)};
        for (int term = 0; term < TERMS; term++) {
            // To a thousandth of a point, which hides the noise of single precision.
            double thousandths = (double)verdict.terms[term] * POINTS_PER_UNIT * 1000;
            action_add_term(&action, term_names[term], llround(thousandths) * 1000);
        }
        ranking_offer(ranking, &action);
    }
}

// Judges every option of a skirmish's only mover.
static struct action_list rank_actions(struct outlook *outlook, int top) {
    struct skirmish *skirmish = outlook->rehearsal.skirmish;
    struct work *work = skirmish->campaign->work;
    const struct battle *battle = skirmish->campaign->battle;
    struct choices choices = options_list(skirmish, 0, MOST_LONE_OPTIONS);
    struct reach reach = reach_find(work, battle, skirmish->members[0].index, AMONG_FRIENDS);
    struct ranking ranking =
        ranking_create(work, top, sizeof(struct scored_action), action_compare);
    rank_options(outlook, &reach, choices.attacks, &ranking);
    rank_options(outlook, &reach, choices.waits, &ranking);
    const struct scored_action *actions = ranking_finish(&ranking);
    return (struct action_list){actions, ranking.count};
}

// A lone unit's options are all judged, so annealing only has to find the pressure that it is
// under.
static struct action_list rank_alone(struct campaign *campaign, const bool *waiting, int top) {
    struct outlook *outlook = outlook_create(skirmish_gather(campaign, waiting));
    if (campaign->opening)
        anneal_scheme(outlook, LONE_TRIALS);
    return rank_actions(outlook, top);
}

struct action_list search_actions(struct work *work, const struct battle *battle, int unit,
                                  int top) {
    bool *waiting = NEW_ZEROED(work, bool, battle->unit_count);
    waiting[unit] = true;
    struct campaign campaign = campaign_begin(work, battle, waiting);
    return rank_alone(&campaign, waiting, top);
}

// Plans the next skirmish, and says how many units that was.
static int decide(struct campaign *campaign, const struct plan *plan, int effort,
                  struct order decisions[MOST_MOVERS]) {
    if (plan->length - plan->count == 1) {
        int unit = 0;
        while (!plan->waiting[unit])
            unit++;
        const struct scored_action *best = rank_alone(campaign, plan->waiting, 1).actions;
        decisions[0] = (struct order){unit, best->cell, best->target};
        return 1;
    }
    struct skirmish *skirmish = skirmish_gather(campaign, plan->waiting);
    struct outlook *outlook = outlook_create(skirmish);
    struct scheme scheme = anneal_scheme(outlook, LEAST_TRIALS << (effort - 1));
    rehearsal_commit(&outlook->rehearsal, &scheme);
    for (int i = 0; i < skirmish->movers; i++) {
        const struct option *option = scheme.options[scheme.sequence[i]];
        decisions[i] = (struct order){skirmish->members[scheme.sequence[i]].index,
                                      option->stop->cell, target_in_battle(skirmish, option)};
    }
    return skirmish->movers;
}

void search_turn(struct work *work, struct plan *plan, int effort, enum plan_extent extent) {
    if (plan->length == 0)
        return;

    struct campaign campaign = campaign_begin(work, &plan->battle, plan->waiting);
    bool fights = false;
    while (plan->count < plan->length && !(fights && extent == TO_FIRST_FIGHT)) {
        struct order decisions[MOST_MOVERS];
        struct arena_mark mark = work_mark(work);
        int count = decide(&campaign, plan, effort, decisions);
        work_release(work, mark);
        for (int i = 0; i < count; i++) {
            plan_add(work, plan, decisions[i]);
            fights |= decisions[i].target != NOBODY;
        }
    }
}
