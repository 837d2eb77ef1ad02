#include "core/tactics/ai/search/gather.h"

#include <limits.h>

#include "core/base/ranking.h"
#include "core/tactics/ai/search/worth.h"
#include "core/tactics/fight/traits.h"
#include "core/tactics/range.h"

enum { USUAL_FOES = 12, MOST_GOALS = 8 }; // more foes are taken only if they can fight the movers

static int foremost(const struct turn_context *turn) {
    const struct battle *battle = turn->battle;
    const int *distances = turn->foe_distances;
    int best = NOBODY;
    for (int i = 0; i < battle->unit_count; i++)
        if (is_waiting(battle, i) &&
            (best == NOBODY || distances[i] < distances[best] ||
             (distances[i] == distances[best] &&
              cell_compare(battle->units[i].cell, battle->units[best].cell) < 0)))
            best = i;
    return best;
}

struct candidate {
    float relevance; // to the movers' turn; 0 if it has none
    int distance, index;
    struct cell cell;
};

static int compare_candidates(const void *first, const void *second) {
    const struct candidate *a = first;
    const struct candidate *b = second;
    if (a->relevance != b->relevance)
        return a->relevance > b->relevance ? -1 : 1;
    return a->distance != b->distance ? a->distance - b->distance : cell_compare(a->cell, b->cell);
}

static struct cell_list goals_in_reach(struct work *work, const struct level *level,
                                       const struct unit *unit, const struct reach *reach) {
    struct cell_list goals = {NEW_ARRAY(work, struct cell, unit->runner_for ? MOST_GOALS : 0), 0};
    for (uint64_t rest = unit->runner_for; rest; rest &= rest - 1) {
        struct cell_list cells = level->objectives[first_bit(rest)].cells;
        for (int i = 0; i < cells.count && goals.count < MOST_GOALS; i++)
            if (unit_roams(unit) ? reach_can_stop(reach, cells.cells[i])
                                 : cell_equal(cells.cells[i], unit->cell))
                goals.cells[goals.count++] = cells.cells[i];
        work_spend(work, cells.count);
    }
    return goals;
}

static bool can_be_healed(const struct planning_group *group, const struct unit *unit) {
    const struct battle *battle = group->turn->battle;
    bool can = group->has_regain;
    for (int i = 0; i < battle->unit_count && !can && unit->hp < unit->def->max_hp; i++)
        can = battle->units[i].def->item_count > 0 && battle->units[i].side == unit->side;
    return can;
}

static void add_member(struct planning_group *group, int index, enum camp camp) {
    struct turn_context *turn = group->turn;
    const struct unit *unit = &turn->board.units[index];
    ASSERT(group->count < MOST_MEMBERS);
    struct member *member = &group->members[group->count++];
    *member = (struct member){.index = index,
                              .camp = camp,
                              .unit = *unit,
                              .mover = mover_of(&turn->board, unit, AMONG_ALL),
                              .reach = reach_to_act(turn->work, &turn->board, unit, ALONE),
                              .range = unit_may_attack(unit) ? unit_longest_range(unit) : 0};
    int most_hp = can_be_healed(group, unit)
                      ? min_int(unit->def->max_hp, max_int(2 * unit->hp, MOST_LEVELS))
                      : unit->hp;
    health_start(&member->health, unit->hp, most_hp);
    member->keeps_rank = turn->mission.foes_come && has_phase(turn->battle, index) &&
                         unit_roams(unit) && !unit->has_goal &&
                         !has_side_goal(&turn->mission, index);
    if (camp == THEIRS)
        member->goals = goals_in_reach(turn->work, turn->battle->level, unit, &member->reach);
}

// The most that a foe could do to a mover on some cell that it may stop on, and that a mover could
// do to it, in shares of their HP; or much more if the game hangs on it.
static float relevance_of(const struct planning_group *group, int index, int distance) {
    struct turn_context *turn = group->turn;
    const struct battle *board = &turn->board;
    const struct unit *foe = &board->units[index];
    int radius = unit_allowed_move(turn->work, board, foe) +
                 (unit_may_attack(foe) ? unit_longest_range(foe) : 0);
    int longest = 0;
    for (const struct member *own = group->members; own < group->members + group->movers; own++)
        longest = max_int(longest, own->reach.move + max_int(own->range, radius));
    if (distance > longest && !foe->runner_for)
        return 0;
    struct arena_mark mark = work_mark(turn->work);
    struct reach reach = reach_to_act(turn->work, board, foe, ALONE);
    struct cell_list covered = unit_may_attack(foe)
                                   ? range_cells(turn->work, board, foe, &reach, NULL)
                                   : (struct cell_list){0};
    float threat = 0;
    float prize = 0;
    for (const struct member *own = group->members; own < group->members + group->movers; own++) {
        int cell = 0;
        while (cell < covered.count && !reach_can_stop(&own->reach, covered.cells[cell]))
            cell++;
        float share = cell < covered.count
                          ? damage_share(turn->memory->fights, &turn->board, index, own->index) *
                                (float)own->unit.def->max_hp / (float)own->unit.hp
                          : 0;
        threat = share > threat ? share : threat;
        share = own->range > 0 && can_attack(turn->work, board, &own->unit, &own->reach, foe)
                    ? damage_share(turn->memory->fights, &turn->board, own->index, index) *
                          (foe->def->target_of & turn->mission.objectives ? GAME : 1)
                    : 0;
        prize = share > prize ? share : prize;
        work_spend(turn->work, cell);
    }
    bool can_win = goals_in_reach(turn->work, board->level, foe, &reach).count > 0;
    work_release(turn->work, mark);
    return threat + prize + (can_win ? GAME : 0);
}

// Adds units of a camp; with `only_waiting`, only those. Friends go by their distance from the
// movers, and foes first by what they can do.
static void add_members(struct planning_group *group, enum camp camp, bool only_waiting, int most) {
    struct turn_context *turn = group->turn;
    const struct battle *board = &turn->board;
    struct ranking ranking =
        ranking_create(turn->work, most, sizeof(struct candidate), compare_candidates);
    int foes = 0;
    for (int i = 0; i < board->unit_count; i++)
        foes += unit_opposes(&group->members[0].unit, &board->units[i]);
    for (int i = 0; i < board->unit_count; i++) {
        const struct unit *unit = &board->units[i];
        if (!unit_is_on_board(unit) || (only_waiting && !is_waiting(turn->battle, i)) ||
            (unit->side != turn->mission.side) != (camp == THEIRS))
            continue;
        struct candidate candidate = {0, INT_MAX, i, unit->cell};
        for (int mover = 0; mover < group->movers; mover++)
            candidate.distance =
                min_int(candidate.distance,
                        battle_distance(board, unit->cell, group->members[mover].unit.cell));
        if (camp == THEIRS && foes > USUAL_FOES)
            candidate.relevance = relevance_of(group, i, candidate.distance);
        else if (!only_waiting) // a friend who must live is never overlooked
            candidate.relevance = (float)(camp == OURS && must_live(board, unit));
        if (candidate.distance > 0)
            ranking_offer(&ranking, &candidate);
        work_spend(turn->work, MOST_MOVERS);
    }
    const struct candidate *best = ranking_finish(&ranking);
    for (int i = 0; i < ranking.count && (camp == OURS || i < USUAL_FOES || best[i].relevance > 0);
         i++)
        add_member(group, best[i].index, camp);
}

static bool has_regain(const struct rules *rules) {
    bool any = rules->upkeep && rules->upkeep->each[FORMULA_REGAIN].given;
    for (int i = 0; i < rules->status_count; i++)
        any |= rules->statuses[i].regain != 0;
    for (int i = 0; i < rules->terrain_count; i++)
        any |= rules->terrain[i].heal != 0;
    return any;
}

struct planning_group *gather_group(struct turn_context *turn) {
    struct planning_group *group = NEW_ARRAY(turn->work, struct planning_group, 1);
    group->turn = turn;
    group->count = group->first[OURS] = 0;
    group->has_regain = has_regain(turn->battle->rules);
    group->attacks = (struct table){0};
    table_reset(&group->attacks, turn->work, 1, 1, 256);
    add_member(group, foremost(turn), OURS);
    group->movers = 1;
    add_members(group, OURS, true, MOST_MOVERS - 1);
    group->movers = group->count;
    add_members(group, OURS, false, MOST_OF_OURS - group->count);
    group->first[THEIRS] = group->count;
    add_members(group, THEIRS, false, MOST_FOES);
    group->first[CAMPS] = group->count;
    set_worths(group);
    return group;
}
