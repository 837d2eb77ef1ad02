#include "core/tactics/ai/approach.h"

#include <limits.h>

#include "core/base/random.h"
#include "core/tactics/area.h"

// How closely a route map asks whether the unit can do harm. The less, the more units share it.
enum precision {
    ANY_FOE,
    HURTABLE_FOES, // as if from the cell where the unit stands, at its best distance
    HURTING_CELLS, // only formulas make these differ
};

// What a route map is made from. It is gone through twice: for its key, and then, if no kept map
// has that key, to fill one in.
struct route_query {
    struct ai_memory *memory;
    const struct battle *battle;
    int unit;
    const int *handicaps;
    enum task_kind task;
    const struct unit *only_foe; // NULL for all
    int horizon; // unless it is 0, foes whose distance and handicap add up to more are left out
    struct cell_list cells; // if given, these are the goals
    enum precision precision;
    uint64_t key;
    bool has_goals;
    struct route_map *map; // NULL the first time through
};

static void mix(struct route_query *query, struct cell cell, uint64_t what) {
    query->key = (query->key ^ query->key >> 29) * 0x9e3779b97f4a7c15U +
                 (what << 20 | (uint64_t)cell.y << 10 | (uint64_t)cell.x);
}

static bool weapon_serves(const struct route_query *query, int weapon, int foe) {
    const struct battle *battle = query->battle;
    const struct unit *unit = &battle->units[query->unit];
    if (query->precision == ANY_FOE)
        return weapon_is_ready(unit, weapon);
    if (must_spare(battle, unit->side, &battle->units[foe]))
        return false;
    return query->precision == HURTING_CELLS
               ? unit_can_target(unit, weapon, &battle->units[foe])
               : can_hurt_with(query->memory->fights, battle, query->unit, weapon, foe, ANY_RISK);
}

static bool can_kill(const struct route_query *query, int foe) {
    const struct battle *battle = query->battle;
    return !must_spare(battle, battle->units[query->unit].side, &battle->units[foe]) &&
           can_hurt(query->memory->fights, battle, query->unit, foe, ANY_RISK);
}

static bool hurts_from(const struct route_query *query, struct cell cell, int weapon, int foe) {
    const struct battle *battle = query->battle;
    const struct unit *unit = &battle->units[query->unit];
    const struct unit *other = &battle->units[foe];
    const struct weapon *used = &unit->def->weapons[weapon];
    if (!unit_can_target(unit, weapon, other) ||
        !(used->area.size ? find_aim(battle, used, cell, other->cell, &(struct cell){0})
                          : weapon_reaches(used, battle_distance(battle, cell, other->cell)) &&
                                (used->arcs || battle_in_sight(battle, cell, other->cell))))
        return false;
    struct engagement engagement;
    engage_at(&engagement, battle, unit, weapon, cell, other, other->cell);
    return does_harm(summarize(query->memory->fights, &engagement, pair_fingerprint(unit, other)),
                     used, other);
}

static int handicap_of(const struct route_query *query, int foe) {
    return query->handicaps ? query->handicaps[foe] : 0;
}

static int remoteness(const struct route_query *query, int foe) {
    const struct unit *units = query->battle->units;
    return battle_distance(query->battle, units[query->unit].cell, units[foe].cell) +
           handicap_of(query, foe);
}

// Units that roam are expected to move on, but for a foe that cannot be made to.
static void add_obstacles(struct route_query *query) {
    const struct battle *battle = query->battle;
    const struct unit *unit = &battle->units[query->unit];
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        bool is_foe = other->side != unit->side;
        if (!unit_is_on_board(other) || (other == unit && unit->has_goal) ||
            (unit_roams(other) && (!is_foe || query->precision == ANY_FOE)))
            continue;
        bool mortal = is_foe && query->precision != ANY_FOE && can_kill(query, i);
        if (mortal && unit_roams(other))
            continue;
        mortal &= query->task == TASK_OBJECTIVE && handicap_of(query, i) < SHUNNED;
        if (query->map)
            route_map_add_obstacle(query->map, other, mortal);
        else
            mix(query, other->cell, 8 * (uint64_t)i + 1 + 2 * (uint64_t)mortal);
    }
}

static void add_ring(struct route_query *query, int target, int least, int most, bool needs_sight) {
    const struct battle *battle = query->battle;
    struct cell centre = battle->units[target].cell;
    int handicap = query->task == TASK_FIGHT ? handicap_of(query, target) : 0;
    query->has_goals = true;
    if (!query->map) {
        mix(query, centre,
            ((((uint64_t)handicap * 64 + (uint64_t)least) * 64 + (uint64_t)most) * 1024 +
             (uint64_t)target) *
                    8 +
                (needs_sight ? 4 : 0));
        return;
    }
    for (struct ring ring =
             ring_around(battle->rules->grid, centre, least, most, battle_box(battle));
         ring_next(&ring);)
        if (!needs_sight || battle_in_sight(battle, ring.cell, centre))
            route_map_add_goal(query->map, ring.cell, handicap, target);
    work_spend(query->memory->work, (int64_t)cells_within(battle->rules->grid, most) *
                                        (needs_sight && battle->opaque ? 8 * most : 2));
}

static void add_cell(struct route_query *query, struct cell cell, int handicap, int label) {
    query->has_goals = true;
    if (query->map)
        route_map_add_goal(query->map, cell, handicap, label);
    else
        mix(query, cell, ((uint64_t)handicap * 1024 + (uint64_t)label) * 8 + 2);
    work_spend(query->memory->work, 4);
}

static void add_attack_cells(struct route_query *query, int weapon, int foe) {
    const struct battle *battle = query->battle;
    const struct weapon *used = &battle->units[query->unit].def->weapons[weapon];
    // A line or a cone may miss a cell that is within its size, but never a neighbour.
    bool is_aimed_near = used->area.size && used->area.shape != AREA_BURST;
    int least = is_aimed_near ? 1 : used->min_range;
    int most = is_aimed_near ? 1 : used->max_range;
    if (query->precision != HURTING_CELLS) {
        add_ring(query, foe, least, most, !used->arcs);
        return;
    }
    for (struct ring ring = ring_around(battle->rules->grid, battle->units[foe].cell, least, most,
                                        battle_box(battle));
         ring_next(&ring);) {
        if (hurts_from(query, ring.cell, weapon, foe))
            add_cell(query, ring.cell, handicap_of(query, foe), foe);
        work_spend(query->memory->work, 8L * used->max_range);
    }
}

static void add_objectives(struct route_query *query, uint64_t objectives) {
    query->has_goals = true;
    query->key = scramble(query->key) + objectives;
    for (; objectives && query->map; objectives &= objectives - 1) {
        struct cell_list cells = query->battle->level->objectives[first_bit(objectives)].cells;
        for (int i = 0; i < cells.count; i++)
            route_map_add_goal(query->map, cells.cells[i], 0, 0);
    }
}

static void add_goals(struct route_query *query) {
    const struct battle *battle = query->battle;
    const struct unit *unit = &battle->units[query->unit];
    for (int i = 0; i < query->cells.count; i++)
        add_cell(query, query->cells.cells[i], 0, 0);
    if (query->cells.cells)
        return;
    if (query->task == TASK_OBJECTIVE) {
        add_objectives(query, unit->runner_for);
        return;
    }
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        if (query->task == TASK_FIGHT && unit_opposes(unit, other) &&
            (!query->only_foe || other == query->only_foe) &&
            (!query->horizon || remoteness(query, i) <= query->horizon)) {
            for (int place = 0; place < unit->def->weapon_count; place++)
                if (weapon_serves(query, weapon_at(unit, place), i))
                    add_attack_cells(query, weapon_at(unit, place), i);
        } else if (query->task == TASK_HEAL && other != unit && other->side == unit->side &&
                   unit_is_on_board(other)) {
            for (int k = 0; k < unit->def->item_count; k++)
                if (item_is_ready(unit, k) && unit->def->items[k].max_range > 0 &&
                    item_serves(&unit->def->items[k], other))
                    add_ring(query, i, max_int(unit->def->items[k].min_range, 1),
                             unit->def->items[k].max_range, false);
        }
    }
}

static struct approach follow(struct route_query *query, enum task_kind task,
                              enum precision precision) {
    const struct unit *unit = &query->battle->units[query->unit];
    query->task = task;
    query->precision = precision;
    query->has_goals = false;
    query->map = NULL;
    int move = max_int(unit_move(query->memory->work, query->battle, unit), 1);
    query->key = terrain_version(query->battle);
    mix(query, (struct cell){unit->def->type, move},
        2 * (uint64_t)unit->side + unit->def->ignores_zones);
    add_goals(query);
    work_spend(query->memory->work, 4L * query->battle->unit_count);
    if (!query->has_goals)
        return (struct approach){TASK_NONE, NULL, 0};
    add_obstacles(query);
    uint64_t key = scramble(query->key) | 1;
    struct kept_route_map *kept = recall_route_map(query->memory, key);
    if (kept->key != key) {
        query->map = &kept->map;
        route_map_reset(query->map, query->battle, unit, move);
        add_obstacles(query);
        add_goals(query);
        route_map_open(query->map);
        kept->key = key;
    }
    kept->map.terrain.map = query->battle->map; // the copy that it was made on may be gone
    int cost = route_cost(&kept->map, unit->cell, query->horizon ? 2 * query->horizon : INT_MAX);
    return (struct approach){cost == NO_ROUTE ? TASK_NONE : task, &kept->map, cost};
}

static bool leads_to_harm(const struct route_query *query, struct approach approach) {
    if (approach.task == TASK_NONE)
        return false;
    const struct unit *unit = &query->battle->units[query->unit];
    struct cell end = unit->cell;
    int foe = route_end(approach.map, &end);
    bool harms = false;
    for (int weapon = 0; weapon < unit->def->weapon_count && !harms; weapon++)
        harms = hurts_from(query, end, weapon, foe);
    return harms;
}

// Whether a foe that the unit cannot kill is near enough to draw one of its moves the wrong way.
// One that is free to come and fight will not stay to do so again.
static bool has_decoy(const struct route_query *query, struct approach approach) {
    const struct battle *battle = query->battle;
    const struct unit *unit = &battle->units[query->unit];
    int radius = approach.cost + approach.map->move + unit_longest_range(unit);
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        if (unit_opposes(unit, other) && !(unit_roams(other) && unit_may_attack(other)) &&
            remoteness(query, i) <= radius && !can_kill(query, i))
            return true;
    }
    return false;
}

// Whether formulas can make the cell of an attack decide if it hurts. With no way to any foe,
// every distance has been tried already.
static bool cell_matters(const struct formulas *formulas, struct approach approach) {
    return formulas && (formulas->reads_terrain || formulas->reads_cover ||
                        (formulas->reads_distance && approach.task != TASK_NONE));
}

static struct approach follow_to_fight(struct route_query *query) {
    struct approach approach = follow(query, TASK_FIGHT, ANY_FOE);
    if (approach.task == TASK_NONE ||
        (!has_decoy(query, approach) && leads_to_harm(query, approach)))
        return approach;
    approach = follow(query, TASK_FIGHT, HURTABLE_FOES);
    if (!cell_matters(query->battle->rules->formulas, approach) || leads_to_harm(query, approach))
        return approach;
    return follow(query, TASK_FIGHT, HURTING_CELLS);
}

// A route map spreads from all its goals. So among very many foes, a unit first tries the few that
// are nearest as the crow flies, and settles for one that takes no long detour. Units far from any
// foe share one map.
static struct approach follow_to_near_fight(struct route_query *query) {
    enum { MANY_UNITS = 64, SLACK = 4, NEAR = 28 };
    const struct battle *battle = query->battle;
    int nearest = NEAR;
    for (int i = 0; i < battle->unit_count && battle->unit_count > MANY_UNITS; i++)
        if (unit_opposes(&battle->units[query->unit], &battle->units[i]))
            nearest = min_int(nearest, remoteness(query, i));
    struct route_query near = *query;
    for (near.horizon = nearest + SLACK; nearest < NEAR && near.horizon <= 3 * NEAR;
         near.horizon *= 2) {
        struct approach approach = follow_to_fight(&near);
        if (approach.task != TASK_NONE)
            return approach;
    }
    return follow_to_fight(query);
}

struct approach find_approach(struct ai_memory *memory, const struct battle *battle, int unit,
                              const int *handicaps) {
    const struct unit *own = &battle->units[unit];
    struct route_query query = {memory, battle, unit, .handicaps = handicaps};
    struct approach approach = {TASK_NONE, NULL, 0};
    if (!unit_roams(own))
        return approach;
    if (own->runner_for)
        approach = follow(&query, TASK_OBJECTIVE, HURTABLE_FOES);
    if (approach.task == TASK_NONE && unit_may_attack(own))
        approach = follow_to_near_fight(&query);
    if (approach.task == TASK_NONE && own->def->item_count > 0)
        approach = follow(&query, TASK_HEAL, ANY_FOE);
    return approach;
}

struct approach approach_foe(struct ai_memory *memory, const struct battle *battle, int unit,
                             int foe) {
    struct route_query query = {memory, battle, unit, .only_foe = &battle->units[foe]};
    return follow_to_fight(&query);
}

struct approach approach_cells(struct ai_memory *memory, const struct battle *battle, int unit,
                               enum task_kind task, struct cell_list cells) {
    return follow(&(struct route_query){memory, battle, unit, .cells = cells}, task, ANY_FOE);
}

struct approach approach_for(const struct mission *mission, int unit) {
    struct cell_list cells = side_goal_cells(mission, unit);
    struct approach approach = {0};
    if (cells.count > 0 && !(mission->rounds_left > 0 && mission->battle->units[unit].runner_for))
        approach = approach_cells(mission->memory, mission->battle, unit, TASK_OBJECTIVE, cells);
    return approach.task != TASK_NONE
               ? approach
               : find_approach(mission->memory, mission->battle, unit, mission->handicaps);
}

// With no way there, it gets as near as it can.
struct cell step_to_goal(struct ai_memory *memory, const struct battle *battle, int unit,
                         const struct reach *reach) {
    struct cell goal = battle->units[unit].goal;
    struct approach approach =
        approach_cells(memory, battle, unit, TASK_OBJECTIVE, (struct cell_list){&goal, 1});
    struct cell_list stops = reach_stops(memory->work, reach);
    struct cell best = reach->start;
    int least = approach.task != TASK_NONE ? approach.cost : battle_distance(battle, best, goal);
    for (const struct cell *cell = stops.cells; cell < stops.cells + stops.count; cell++) {
        int cost = approach.task != TASK_NONE ? route_cost(approach.map, *cell, least)
                                              : battle_distance(battle, *cell, goal);
        if (cost != NO_ROUTE && cost < least) {
            least = cost;
            best = *cell;
        }
    }
    return best;
}

float approach_progress(struct approach approach, struct cell cell) {
    if (approach.task == TASK_NONE)
        return 0;
    int turn = route_turn(approach.map);
    int cost = route_cost(approach.map, cell, approach.cost + turn);
    return cost == NO_ROUTE ? -1 : (float)min_int(approach.cost - cost, turn) / (float)turn;
}
