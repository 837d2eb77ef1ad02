#include "core/tactics/ai/threats.h"

#include "core/base/bits.h"
#include "core/base/ranking.h"
#include "core/tactics/ai/near_unit.h"
#include "core/tactics/game/ahead.h"
#include "core/tactics/range.h"

static void mark(struct threats *threats, int index, bool strikes) {
    struct cell_list cells = threats->foes[index].covered;
    for (int i = 0; i < cells.count; i++) {
        if (!box_contains(threats->box, cells.cells[i]))
            continue;
        uint64_t *set = &threats->strikers[box_index(threats->box, cells.cells[i])];
        *set = (*set & ~(UINT64_C(1) << index)) | (uint64_t)strikes << index;
    }
}

static void survey_foe(struct threats *threats, int index) {
    struct work *work = threats->memory->work;
    struct threat *foe = &threats->foes[index];
    mark(threats, index, false);
    foe->reach = reach_to_act(work, &threats->board, foe->unit, WITHOUT_FRIENDS);
    if (unit_may_attack(foe->unit))
        foe->covered = range_cells(work, &threats->board, foe->unit, &foe->reach, NULL);
    mark(threats, index, true);
}

static struct box box_round(const struct battle *battle, struct unit_list units, const int *moves) {
    struct cell least = {battle->map.width, battle->map.height};
    struct cell most = {0, 0};
    for (int i = 0; i < units.count; i++) {
        struct cell cell = battle->units[units.units[i]].cell;
        least =
            (struct cell){min_int(least.x, cell.x - moves[i]), min_int(least.y, cell.y - moves[i])};
        most =
            (struct cell){max_int(most.x, cell.x + moves[i]), max_int(most.y, cell.y + moves[i])};
    }
    return grid_widen(&battle->map,
                      (struct box){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1},
                      0);
}

static void choose_foes(struct threats *threats, struct unit_list watched, const int *moves) {
    const struct battle *board = &threats->board;
    struct work *work = threats->memory->work;
    struct ranking ranking = ranking_create(work, min_int(MOST_THREATS, board->unit_count),
                                            sizeof(struct near_unit), compare_near);
    for (const struct unit *foe = board->units; foe < board->units + board->unit_count; foe++) {
        if (!unit_opposes(&board->units[watched.units[0]], foe) ||
            !(unit_may_attack(foe) || foe->runner_for))
            continue;
        struct near_unit near = {INT32_MAX, foe->def->number, foe->cell};
        for (int i = 0; i < watched.count; i++)
            near.distance = min_int(
                near.distance,
                battle_distance(board, foe->cell, board->units[watched.units[i]].cell) - moves[i]);
        if (near.distance <=
            unit_allowed_move(work, board, foe) + max_int(unit_longest_range(foe), 1))
            ranking_offer(&ranking, &near);
        work_spend(work, 4L * watched.count);
    }
    const struct near_unit *nearest = ranking_finish(&ranking);
    for (; threats->count < ranking.count; threats->count++) {
        const struct unit *foe = &board->units[nearest[threats->count].unit];
        threats->foes[threats->count] = (struct threat){.unit = foe};
        threats->melee |= (uint64_t)(unit_longest_range(foe) == 1) << threats->count;
        survey_foe(threats, threats->count);
    }
}

struct threats *threats_create(struct ai_memory *memory, const struct battle *battle,
                               struct unit_list watched) {
    struct work *work = memory->work;
    struct threats *threats = NEW_ARRAY(work, struct threats, 1);
    threats->memory = memory;
    threats->board = may_change_ahead(battle) ? foes_ahead(work, battle, watched.units[0])
                                              : battle_copy(work, battle);
    threats->scratch = arrival_scratch_create(work, battle);
    threats->melee = 0;
    threats->count = 0;
    for (int i = 0; i < battle->unit_count; i++)
        if (is_waiting(battle, i) && battle->units[i].behavior <= BEHAVIOR_GUARD &&
            !unit_is_stopped(&battle->units[i], MOVING) &&
            battle_occupant(&threats->board, battle->units[i].cell) == i)
            battle_set_occupant(&threats->board, battle->units[i].cell, NOBODY);
    int *moves = NEW_ARRAY(work, int, watched.count);
    for (int i = 0; i < watched.count; i++)
        moves[i] = is_waiting(battle, watched.units[i])
                       ? unit_allowed_move(work, battle, &battle->units[watched.units[i]])
                       : 0;
    threats->box = box_round(battle, watched, moves);
    threats->strikers = NEW_ZEROED(work, uint64_t, box_area(threats->box));
    choose_foes(threats, watched, moves);
    return threats;
}

// Whether a unit on this cell would be in a foe's way, by itself or by its zone.
static bool is_in_reach(const struct threats *threats, const struct threat *foe, struct cell cell) {
    bool is = reach_can_stop(&foe->reach, cell);
    for (int way = 0;
         threats->board.rules->zone_of_control && !is && way < direction_count(foe->reach.grid);
         way++)
        is = reach_can_stop(&foe->reach, neighbour(foe->reach.grid, cell, way));
    return is;
}

void threats_settle(struct threats *threats, int unit, struct cell cell) {
    struct battle *board = &threats->board;
    if (battle_occupant(board, board->units[unit].cell) == unit)
        battle_set_occupant(board, board->units[unit].cell, NOBODY);
    board->units[unit].cell = cell;
    if (battle_occupant(board, cell) != NOBODY) // a foe that is due there
        return;
    battle_set_occupant(board, cell, unit);
    for (int i = 0; i < threats->count; i++)
        if (is_in_reach(threats, &threats->foes[i], cell))
            survey_foe(threats, i);
}

uint64_t runners_to(const struct threats *threats, struct cell goal) {
    uint64_t set = 0;
    for (int i = 0; i < threats->count; i++) {
        const struct threat *foe = &threats->foes[i];
        if (foe->unit->runner_for && reach_can_stop(&foe->reach, goal) &&
            objective_at(threats->board.level, foe->unit->runner_for, goal) >= 0)
            set |= UINT64_C(1) << i;
    }
    return set;
}

static bool gets_past(struct threats *threats, const struct threat *foe, const struct unit *ward,
                      struct cell cell, struct cell post) {
    struct mover mover = mover_of(&threats->board, foe->unit, WITHOUT_FRIENDS);
    if (!ward)
        return !cell_equal(cell, post) &&
               can_arrive(&threats->scratch, &mover, &foe->reach, cell, 1);
    for (struct attacks all =
             attacks_on(threats->memory->work, &threats->board, foe->unit, &foe->reach, ward, cell);
         attacks_next(&all);)
        if (!cell_equal(all.cell, post) &&
            can_arrive(&threats->scratch, &mover, &foe->reach, all.cell, 1))
            return true;
    return false;
}

uint64_t threats_past(struct threats *threats, uint64_t set, const struct unit *ward,
                      struct cell cell, int unit, struct cell post) {
    struct battle *board = &threats->board;
    int holders[] = {battle_occupant(board, post), battle_occupant(board, cell)};
    if (holders[0] != NOBODY)
        return set;
    battle_set_occupant(board, post, unit);
    if (ward && holders[1] == NOBODY)
        battle_set_occupant(board, cell, ward->def->number);
    for (uint64_t rest = set; rest; rest &= rest - 1) {
        const struct threat *foe = &threats->foes[first_bit(rest)];
        if (is_in_reach(threats, foe, post) && !gets_past(threats, foe, ward, cell, post))
            set ^= lowest_bit(rest);
    }
    battle_set_occupant(board, cell, holders[1]);
    battle_set_occupant(board, post, NOBODY);
    return set;
}
