#include "core/tactics/ai/search/context.h"

#include "core/tactics/game/ahead.h"
#include <limits.h>

static int foe_distance(struct work *work, const struct battle *battle, const struct unit *unit) {
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_opposes(unit, &battle->units[i]))
            least = min_int(least, battle_distance(battle, unit->cell, battle->units[i].cell));
    work_spend(work, battle->unit_count);
    return least;
}

// Foes that will have woken or arrived by their next phase are expected.
static void expect_foes(struct turn_context *turn) {
    struct battle *board = &turn->board;
    if (!may_change_ahead(board))
        return;
    struct arena_mark mark = work_mark(turn->work);
    struct battle ahead = foes_ahead(turn->work, board, first_waiting(board));
    for (int i = 0; i < board->unit_count; i++) {
        struct unit *unit = &board->units[i];
        if (unit->side == turn->mission.side || !unit_is_on_board(&ahead.units[i]))
            continue;
        unit->behavior = ahead.units[i].behavior;
        if (!unit_is_on_board(unit) && battle_occupant(board, unit->cell) == NOBODY) {
            *unit = ahead.units[i];
            battle_set_occupant(board, unit->cell, i);
        }
    }
    work_release(turn->work, mark);
}

struct turn_context turn_context_create(struct ai_memory *memory, const struct battle *battle,
                                        const float *weights) {
    struct work *work = memory->work;
    struct turn_context turn = {.work = work,
                                .memory = memory,
                                .battle = battle,
                                .board = battle_copy(work, battle),
                                .scratch = arrival_scratch_create(work, battle),
                                .mission = mission_create(memory, battle, weights),
                                .foe_distances = NEW_ARRAY(work, int, battle->unit_count)};
    turn.weights = turn.mission.weights;
    for (int i = 0; i < battle->unit_count; i++)
        turn.foe_distances[i] =
            is_waiting(battle, i) ? foe_distance(work, battle, &battle->units[i]) : 0;
    expect_foes(&turn);
    return turn;
}
