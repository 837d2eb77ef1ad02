#include "core/tactics/ai/turn.h"

#include "core/tactics/ai/classic.h"
#include "core/tactics/ai/search.h"

struct draft {
    struct work *work;
    struct ai_config config;
    struct turn turn;
};

static void classic_turn(struct work *work, struct plan *plan) {
    for (int unit = 0; unit < plan->battle.unit_count; unit++) {
        if (plan->waiting[unit]) {
            const struct scored_action *best =
                classic_actions(work, &plan->battle, unit, 1).actions;
            plan_add(work, plan, (struct order){unit, best->cell, best->target});
        }
    }
}

static void write_draft(void *context) {
    struct draft *draft = context;
    if (draft->config.policy == POLICY_CLASSIC)
        classic_turn(draft->work, &draft->turn.plan);
    else
        search_turn(draft->work, &draft->turn.plan, draft->config.effort, WHOLE_TURN);
    draft->turn.dangers = plan_dangers(draft->work, &draft->turn.plan);
}

// Annealing that is cut short is poor, so quicker plans are made first to fall back on: at the
// least effort, then the default, then as asked.
static int next_effort(int done, int wanted) {
    return done < DEFAULT_EFFORT ? min_int(DEFAULT_EFFORT, wanted) : wanted;
}

struct turn turn_plan(struct work *work, const struct battle *battle, const bool *waiting,
                      struct ai_config config) {
    struct draft draft = {work, {config.policy, 1}, {.plan = plan_begin(work, battle, waiting)}};
    bool in_time = work_attempt(work, write_draft, &draft);
    struct turn turn = draft.turn;
    if (!in_time)
        work_release(work, turn.plan.kept);
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (turn.plan.waiting[unit])
            plan_add(work, &turn.plan, (struct order){unit, battle->units[unit].cell, NOBODY});

    while (in_time && config.policy == POLICY_SEARCH && draft.config.effort < config.effort) {
        draft.config.effort = next_effort(draft.config.effort, config.effort);
        struct arena_mark mark = work_mark(work);
        draft.turn.plan = plan_begin(work, battle, waiting);
        in_time = work_attempt(work, write_draft, &draft);
        if (in_time)
            turn = draft.turn;
        else
            work_release(work, mark);
    }
    turn.complete = in_time;
    return turn;
}
