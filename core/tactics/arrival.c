#include "core/tactics/arrival.h"

struct arrival_scratch arrival_scratch_create(struct work *work, const struct battle *battle) {
    int side = battle->rules->moves_vary ? max_int(battle->map.width, battle->map.height) : 1;
    for (int i = 0; i < battle->unit_count; i++)
        side = max_int(side, 2 * battle->units[i].def->stats[STAT_MOVE] + 1);
    int cells = min_int(side * side, grid_area(&battle->map));
    return (struct arrival_scratch){work, NEW_ZEROED(work, int64_t, cells), 0};
}

struct trace {
    struct arrival_scratch *scratch;
    const struct mover *mover;
    const struct reach *open;
    int clear_below;
    int steps_left;
};

// Searches backward, depth first. The open cost is a lower bound, so only cells from which the
// start is still affordable are tried.
static bool trace_back(struct trace *trace, struct cell cell, int left) {
    const struct mover *mover = trace->mover;
    const struct reach *open = trace->open;
    left -= entry_cost(mover, cell);
    int count = direction_count(mover->grid);
    int direction = direction_back(mover->grid, open->cells[box_index(open->box, cell)].came_by);
    trace->steps_left--;
    for (int tried = 0; tried < count && trace->steps_left > 0; tried++) {
        struct cell next = neighbour(mover->grid, cell, direction);
        direction = direction + 1 < count ? direction + 1 : 0;
        if (!reach_can_stop(open, next) || reach_cost(open, next) > left ||
            corner_bars(mover, cell, next))
            continue;
        if (reach_cost(open, next) == 0)
            return true;
        int64_t *visit = &trace->scratch->visits[box_index(open->box, next)];
        if (*visit >= trace->scratch->stamp + left || !can_pass(mover, next))
            continue;
        *visit = trace->scratch->stamp + left;
        if (reach_cost(open, next) < trace->clear_below || trace_back(trace, next, left))
            return true;
    }
    return false;
}

static bool trace_within(struct trace *trace, struct cell end, int move) {
    enum { MOST_STEPS = 200 }; // a depth-first search that takes longer is lost
    trace->scratch->stamp += CANNOT_ENTER;
    trace->steps_left = MOST_STEPS;
    bool found = trace_back(trace, end, move);
    work_spend(trace->scratch->work, 8L * (MOST_STEPS - trace->steps_left));
    return found;
}

// With a long move to spend, the search may run off the wrong way, so the first try allows only a
// short detour.
static bool find_detour(struct trace *trace, struct cell end) {
    enum { SHORT_DETOUR = 8 };
    struct work *work = trace->scratch->work;
    const struct reach *open = trace->open;
    int tight = reach_cost(open, end) + SHORT_DETOUR;
    bool found = (tight < open->move && trace_within(trace, end, tight)) ||
                 trace_within(trace, end, open->move);
    if (found || trace->steps_left > 0)
        return found;
    struct arena_mark mark = work_mark(work);
    struct reach reach = reach_from(work, *trace->mover, open->start, open->move, WITHOUT_FRIENDS);
    found = reach_can_stop(&reach, end);
    work_release(work, mark);
    return found;
}

bool can_arrive(struct arrival_scratch *scratch, const struct mover *mover,
                const struct reach *open, struct cell end, int clear_below) {
    // The cheapest open path is nearly always clear.
    for (struct cell cell = end; reach_cost(open, cell) >= clear_below;) {
        cell = reach_step_back(open, cell);
        if (reach_cost(open, cell) >= clear_below && !can_pass(mover, cell))
            return find_detour(&(struct trace){scratch, mover, open, clear_below, 0}, end);
    }
    return true;
}
