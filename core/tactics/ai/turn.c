#include "core/tactics/ai/turn.h"

#include "core/tactics/ai/policy.h"

struct planning {
    struct work *work;
    const struct battle *battle;
    struct ai_memory *memory;
    struct ai_config config;
    struct turn turn;
};

static void make_plan(void *context) {
    struct planning *planning = context;
    policy_plan(planning->memory, &planning->turn.plan, planning->config);
    planning->turn.dangers = plan_dangers(planning->work, planning->battle, &planning->turn.plan);
}

// A search that is cut short is poor, so quicker plans are made first to fall back on: at the least
// effort, then the default, then as asked.
static int next_effort(int done, int wanted) {
    return done < DEFAULT_EFFORT ? min_int(DEFAULT_EFFORT, wanted) : wanted;
}

struct turn turn_plan(struct work *work, const struct battle *battle, struct ai_config config) {
    struct ai_memory *memory =
        config.policy == POLICY_CLASSIC ? NULL : ai_memory_create(work, battle);
    struct fight_cache *fights = memory ? memory->fights : fight_cache_create(work, battle);
    struct planning planning = {work, battle, memory, .config = config};
    planning.config.effort = 1;
    planning.turn.plan = plan_begin(work, battle, fights);
    bool in_time = work_attempt(work, make_plan, &planning);
    struct turn turn = planning.turn;
    if (!in_time)
        work_release(work, turn.plan.kept);
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (is_waiting(&turn.plan.game.battle, unit))
            plan_add(&turn.plan, wait_at(unit, battle->units[unit].cell));

    while (in_time && config.policy == POLICY_SEARCH && planning.config.effort < config.effort) {
        planning.config.effort = next_effort(planning.config.effort, config.effort);
        struct arena_mark mark = work_mark(work);
        planning.turn.plan = plan_begin(work, battle, fights);
        in_time = work_attempt(work, make_plan, &planning);
        if (in_time)
            turn = planning.turn;
        else
            work_release(work, mark);
    }
    turn.complete = in_time;
    return turn;
}
