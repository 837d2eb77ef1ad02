#include "core/tactics/ai/search/context.h"

#include <limits.h>

#include "core/tactics/ai/approach.h"

#define WEIGHT_VALUE(name, value) value,
const float fitted_weights[WEIGHTS] = {SEARCH_WEIGHTS(WEIGHT_VALUE)};

enum { SIDESHOW = 12 }; // the handicap of a foe that no objective names, if one names another

static int foe_distance(struct work *work, const struct battle *battle, const struct unit *unit) {
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_opposes(unit, &battle->units[i]))
            least = min_int(least, battle_distance(battle, unit->cell, battle->units[i].cell));
    work_spend(work, battle->unit_count);
    return least;
}

// A foe that stays where it is, and that nobody of the team could attack at a fair risk.
static bool is_shunned(const struct turn_context *turn, int foe) {
    const struct battle *battle = turn->battle;
    const struct unit *other = &battle->units[foe];
    bool shunned = other->side != turn->side && unit_is_on_board(other) && !unit_roams(other);
    for (int i = 0; i < battle->unit_count && shunned; i++)
        shunned = battle->units[i].team != turn->team || !unit_is_on_board(&battle->units[i]) ||
                  !can_hurt(&turn->memory->summaries, battle, i, foe, FAIR_RISK);
    return shunned;
}

// Foes far from the team as a whole are handicapped, so that it makes for the same few.
static int *find_handicaps(const struct turn_context *turn) {
    const struct battle *battle = turn->battle;
    int *handicaps = NEW_ZEROED(turn->work, int, battle->unit_count);
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *foe = &battle->units[i];
        if (foe->side == turn->side || !unit_is_on_board(foe))
            continue;
        int total = 0;
        int members = 0;
        for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
             unit++) {
            if (unit->team == turn->team && unit_is_on_board(unit)) {
                total += battle_distance(battle, unit->cell, foe->cell);
                members++;
            }
        }
        handicaps[i] = (int)(turn->weights[W_RALLY] * (float)total / (float)max_int(members, 1)) +
                       (foe->target_of & turn->objectives || foe->runner_for ? 0 : SIDESHOW);
        least = min_int(least, handicaps[i]);
        work_spend(turn->work, battle->unit_count);
    }
    for (int i = 0; i < battle->unit_count; i++)
        handicaps[i] = max_int(handicaps[i] - least, 0) + (is_shunned(turn, i) ? SHUNNED : 0);
    return handicaps;
}

static void read_clock(struct turn_context *turn) {
    const struct battle *battle = turn->battle;
    const struct objective *first = first_survive(battle->level);
    turn->can_wait = first && first->side == turn->side;
    turn->rounds_left = first && !turn->can_wait ? first->round - battle->round + 1 : 0;
    turn->holds_ground = turn->can_wait;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->side == turn->side && unit_is_on_board(unit) &&
            unit->target_of & ~turn->objectives && (unit->team != turn->team || !unit_roams(unit)))
            turn->holds_ground = false;
}

// A foe whose phase comes earlier in the round will next act in the round after this.
static void wake_foes(struct turn_context *turn) {
    struct battle *board = &turn->board;
    for (struct unit *unit = board->units; unit < board->units + board->unit_count; unit++)
        if (unit->side != turn->side && unit->team < turn->team && unit->wakes == board->round + 1)
            unit->behavior = BEHAVIOR_FREE;
}

struct turn_context turn_context_create(struct ai_memory *memory, const struct battle *battle,
                                        const bool *waiting, const float *weights) {
    struct work *work = memory->work;
    const struct unit *first = battle->units;
    while (!waiting[first - battle->units])
        first++;
    struct turn_context turn = {.work = work,
                                .memory = memory,
                                .weights = weights ? weights : fitted_weights,
                                .battle = battle,
                                .board = battle_copy(work, battle),
                                .scratch = arrival_scratch_create(work, battle),
                                .team = first->team,
                                .side = first->side,
                                .objectives = objectives_of(battle->level, first->side),
                                .opening = true,
                                .foe_distances = NEW_ARRAY(work, int, battle->unit_count)};
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        turn.foe_distances[i] = waiting[i] ? foe_distance(work, battle, unit) : 0;
        if (!waiting[i] && unit->team == turn.team && unit_is_on_board(unit))
            turn.opening = false;
    }
    turn.handicaps = find_handicaps(&turn);
    read_clock(&turn);
    wake_foes(&turn);
    return turn;
}
