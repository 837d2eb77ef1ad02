#include "core/balance/playable.h"

#include "core/tactics/movement.h"

enum { USUAL_ROUNDS = 30 };

int rounds_to_allow(const struct battle *battle) {
    int rounds = USUAL_ROUNDS;
    for (int i = 0; i < battle->level->objective_count; i++) {
        const struct objective *objective = &battle->level->objectives[i];
        if (objective->kind == OBJECTIVE_SURVIVE)
            rounds = max_int(rounds, objective->round - battle->round + 1);
    }
    return rounds;
}

struct flood {
    const struct grid *map;
    bool *seen;
    struct cell *queue;
    int count;
};

static void visit(struct flood *flood, struct cell cell) {
    bool *seen = &flood->seen[grid_index(flood->map, cell)];
    if (!*seen)
        flood->queue[flood->count++] = cell;
    *seen = true;
}

// A cell that costs more than the unit's whole move is as good as a wall.
static void spread(struct work *work, struct flood *flood, struct mover mover, int move) {
    for (int i = 0; i < flood->count; i++) {
        for (int direction = 0; direction < direction_count(mover.grid); direction++) {
            struct cell next = neighbour(mover.grid, flood->queue[i], direction);
            if (grid_contains(flood->map, next) && entry_cost(&mover, next) <= move &&
                !corner_bars(&mover, flood->queue[i], next))
                visit(flood, next);
        }
        work_spend(work, 16);
    }
}

static int most_move(const struct unit *unit) {
    return unit->def->rules->moves_vary ? CANNOT_ENTER - 1 : unit->def->stats[STAT_MOVE];
}

// A trigger may bring it over to the objective's side.
static bool may_run_for(const struct battle *battle, const struct unit *unit, int objective) {
    return unit_is_alive(unit) &&
           (battle_has_triggers(battle) ? unit->def->named_by : unit->runner_for) >> objective & 1;
}

// Floods the map at once from every untried unit that walks as this one does.
static bool reaches(struct work *work, const struct battle *battle, const struct unit *leader,
                    bool *untried, struct cell_list goals) {
    const struct grid *map = &battle->map;
    struct arena_mark mark = work_mark(work);
    struct flood flood = {map, NEW_ZEROED(work, bool, grid_area(map)),
                          NEW_ARRAY(work, struct cell, grid_area(map)), 0};
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        if (untried[i] && unit->def->type == leader->def->type &&
            most_move(unit) == most_move(leader)) {
            untried[i] = false;
            visit(&flood, unit->cell);
        }
    }
    spread(work, &flood, mover_of(battle, leader, ALONE), most_move(leader));
    bool reached = false;
    for (int i = 0; i < goals.count; i++)
        reached |= flood.seen[grid_index(map, goals.cells[i])];
    work_release(work, mark);
    return reached;
}

bool can_be_reached(struct work *work, const struct battle *battle, int objective) {
    if (battle->level->changes_terrain)
        return true;
    bool *untried = NEW_ARRAY(work, bool, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        untried[i] = may_run_for(battle, &battle->units[i], objective);
    for (int i = 0; i < battle->unit_count; i++)
        if (untried[i] && reaches(work, battle, &battle->units[i], untried,
                                  battle->level->objectives[objective].cells))
            return true;
    return false;
}
