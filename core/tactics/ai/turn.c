#include "core/tactics/ai/turn.h"

#include "core/tactics/ai/policy.h"

struct planning {
    struct work *work;
    struct ai_memory *memory;
    struct ai_config config;
    struct turn turn;
};

static void make_plan(void *context) {
    struct planning *planning = context;
    policy_plan(planning->work, planning->memory, &planning->turn.plan, planning->config);
    planning->turn.dangers = plan_dangers(planning->work, &planning->turn.plan);
}

// A search that is cut short is poor, so quicker plans are made first to fall back on: at the least
// effort, then the default, then as asked.
static int next_effort(int done, int wanted) {
    return done < DEFAULT_EFFORT ? min_int(DEFAULT_EFFORT, wanted) : wanted;
}

struct turn turn_plan(struct work *work, const struct battle *battle, const bool *waiting,
                      struct ai_config config) {
    struct planning planning = {work, policy_memory(work, battle, config.policy), .config = config};
    planning.config.effort = 1;
    planning.turn.plan = plan_begin(work, battle, waiting, true);
    bool in_time = work_attempt(work, make_plan, &planning);
    struct turn turn = planning.turn;
    if (!in_time)
        work_release(work, turn.plan.kept);
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (turn.plan.waiting[unit])
            plan_add(work, &turn.plan, wait_at(unit, battle->units[unit].cell));

    while (in_time && config.policy == POLICY_SEARCH && planning.config.effort < config.effort) {
        planning.config.effort = next_effort(planning.config.effort, config.effort);
        struct arena_mark mark = work_mark(work);
        planning.turn.plan = plan_begin(work, battle, waiting, true);
        in_time = work_attempt(work, make_plan, &planning);
        if (in_time)
            turn = planning.turn;
        else
            work_release(work, mark);
    }
    turn.complete = in_time;
    return turn;
}
