#include "core/tactics/ai/approach.h"

#include <limits.h>

#include "core/base/random.h"
#include "core/tactics/area.h"

// How closely a route map asks whether the unit can do harm. The less, the more units share it.
enum care {
    ANY_FOE,
    HURTABLE_FOES, // as if from the cell where the unit stands, at its best distance
    HURTING_CELLS, // only formulas make these differ
};

// What a route map is made from. It is gone through twice: for its key, and then, if no kept map
// has that key, to fill one in.
struct recipe {
    struct ai_memory *memory;
    const struct battle *battle;
    int unit;
    const int *handicaps;
    enum errand errand;
    const struct unit *only_foe; // NULL for all
    struct cell_list cells;      // if given, these are the goals
    enum care care;
    uint64_t key;
    bool has_goals;
    struct route_map *map; // NULL the first time through
};

static void mix(struct recipe *recipe, struct cell cell, uint64_t what) {
    recipe->key = (recipe->key ^ recipe->key >> 29) * 0x9e3779b97f4a7c15U +
                  (what << 20 | (uint64_t)cell.y << 10 | (uint64_t)cell.x);
}

static bool weapon_serves(const struct recipe *recipe, int weapon, int foe) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    if (recipe->care == ANY_FOE)
        return weapon_is_ready(unit, weapon);
    if (must_spare(battle, unit->side, &battle->units[foe]))
        return false;
    return recipe->care == HURTING_CELLS
               ? unit_can_target(unit, weapon, &battle->units[foe])
               : can_hurt_with(recipe->memory->fights, battle, recipe->unit, weapon, foe, ANY_RISK);
}

static bool can_kill(const struct recipe *recipe, int foe) {
    const struct battle *battle = recipe->battle;
    return !must_spare(battle, battle->units[recipe->unit].side, &battle->units[foe]) &&
           can_hurt(recipe->memory->fights, battle, recipe->unit, foe, ANY_RISK);
}

static bool hurts_from(const struct recipe *recipe, struct cell cell, int weapon, int foe) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    const struct unit *other = &battle->units[foe];
    const struct weapon *used = &unit->def->weapons[weapon];
    if (!unit_can_target(unit, weapon, other) ||
        !(used->area.size ? find_aim(battle, used, cell, other->cell, &(struct cell){0})
                          : weapon_reaches(used, battle_distance(battle, cell, other->cell)) &&
                                (used->arcs || battle_in_sight(battle, cell, other->cell))))
        return false;
    struct engagement engagement;
    engage_at(&engagement, battle, unit, weapon, cell, other, other->cell);
    return does_harm(summarize(recipe->memory->fights, &engagement, pair_fingerprint(unit, other)),
                     used, other);
}

static int handicap_of(const struct recipe *recipe, int foe) {
    return recipe->handicaps ? recipe->handicaps[foe] : 0;
}

// Units that roam are expected to move on, but for a foe that cannot be made to.
static void add_obstacles(struct recipe *recipe) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        bool is_foe = other->side != unit->side;
        if (!unit_is_on_board(other) || (other == unit && unit->has_goal) ||
            (unit_roams(other) && (!is_foe || recipe->care == ANY_FOE)))
            continue;
        bool mortal = is_foe && recipe->care != ANY_FOE && can_kill(recipe, i);
        if (mortal && unit_roams(other))
            continue;
        mortal &= recipe->errand == ERRAND_OBJECTIVE && handicap_of(recipe, i) < SHUNNED;
        if (recipe->map)
            route_map_add_obstacle(recipe->map, other, mortal);
        else
            mix(recipe, other->cell, 8 * (uint64_t)i + 1 + 2 * (uint64_t)mortal);
    }
}

static void add_ring(struct recipe *recipe, int target, int least, int most, bool needs_sight) {
    const struct battle *battle = recipe->battle;
    struct cell centre = battle->units[target].cell;
    int handicap = recipe->errand == ERRAND_FIGHT ? handicap_of(recipe, target) : 0;
    recipe->has_goals = true;
    if (!recipe->map) {
        mix(recipe, centre,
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
            route_map_add_goal(recipe->map, ring.cell, handicap, target);
    work_spend(recipe->memory->work, (int64_t)cells_within(battle->rules->grid, most) *
                                         (needs_sight && battle->opaque ? 8 * most : 2));
}

static void add_cell(struct recipe *recipe, struct cell cell, int handicap, int label) {
    recipe->has_goals = true;
    if (recipe->map)
        route_map_add_goal(recipe->map, cell, handicap, label);
    else
        mix(recipe, cell, ((uint64_t)handicap * 1024 + (uint64_t)label) * 8 + 2);
    work_spend(recipe->memory->work, 4);
}

static void add_attack_cells(struct recipe *recipe, int weapon, int foe) {
    const struct battle *battle = recipe->battle;
    const struct weapon *used = &battle->units[recipe->unit].def->weapons[weapon];
    // A line or a cone may miss a cell that is within its size, but never a neighbour.
    bool is_aimed_near = used->area.size && used->area.shape != AREA_BURST;
    int least = is_aimed_near ? 1 : used->min_range;
    int most = is_aimed_near ? 1 : used->max_range;
    if (recipe->care != HURTING_CELLS) {
        add_ring(recipe, foe, least, most, !used->arcs);
        return;
    }
    for (struct ring ring = ring_around(battle->rules->grid, battle->units[foe].cell, least, most,
                                        battle_box(battle));
         ring_next(&ring);) {
        if (hurts_from(recipe, ring.cell, weapon, foe))
            add_cell(recipe, ring.cell, handicap_of(recipe, foe), foe);
        work_spend(recipe->memory->work, 8L * used->max_range);
    }
}

static void add_objectives(struct recipe *recipe, uint64_t objectives) {
    recipe->has_goals = true;
    recipe->key = scramble(recipe->key) + objectives;
    for (; objectives && recipe->map; objectives &= objectives - 1) {
        struct cell_list cells = recipe->battle->level->objectives[first_bit(objectives)].cells;
        for (int i = 0; i < cells.count; i++)
            route_map_add_goal(recipe->map, cells.cells[i], 0, 0);
    }
}

static void add_goals(struct recipe *recipe) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    for (int i = 0; i < recipe->cells.count; i++)
        add_cell(recipe, recipe->cells.cells[i], 0, 0);
    if (recipe->cells.cells)
        return;
    if (recipe->errand == ERRAND_OBJECTIVE) {
        add_objectives(recipe, unit->runner_for);
        return;
    }
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        if (recipe->errand == ERRAND_FIGHT && unit_opposes(unit, other) &&
            (!recipe->only_foe || other == recipe->only_foe)) {
            for (int place = 0; place < unit->def->weapon_count; place++)
                if (weapon_serves(recipe, weapon_at(unit, place), i))
                    add_attack_cells(recipe, weapon_at(unit, place), i);
        } else if (recipe->errand == ERRAND_HEAL && other != unit && other->side == unit->side &&
                   unit_is_on_board(other)) {
            for (int k = 0; k < unit->def->item_count; k++)
                if (item_is_ready(unit, k) && unit->def->items[k].max_range > 0 &&
                    item_serves(&unit->def->items[k], other))
                    add_ring(recipe, i, max_int(unit->def->items[k].min_range, 1),
                             unit->def->items[k].max_range, false);
        }
    }
}

static struct approach follow(struct recipe *recipe, enum errand errand, enum care care) {
    const struct unit *unit = &recipe->battle->units[recipe->unit];
    recipe->errand = errand;
    recipe->care = care;
    recipe->has_goals = false;
    recipe->map = NULL;
    int move = max_int(unit_move(recipe->memory->work, recipe->battle, unit), 1);
    recipe->key = terrain_version(recipe->battle);
    mix(recipe, (struct cell){unit->def->type, move},
        2 * (uint64_t)unit->side + unit->def->ignores_zones);
    add_goals(recipe);
    work_spend(recipe->memory->work, 4L * recipe->battle->unit_count);
    if (!recipe->has_goals)
        return (struct approach){ERRAND_NONE, NULL, 0};
    add_obstacles(recipe);
    uint64_t key = scramble(recipe->key) | 1;
    struct kept_route_map *kept = recall_route_map(recipe->memory, key);
    if (kept->key != key) {
        recipe->map = &kept->map;
        route_map_reset(recipe->map, recipe->battle, unit, move);
        add_obstacles(recipe);
        add_goals(recipe);
        route_map_open(recipe->map);
        kept->key = key;
    }
    kept->map.terrain.map = recipe->battle->map; // the copy that it was made on may be gone
    int cost = route_cost(&kept->map, unit->cell, INT_MAX);
    return (struct approach){cost == NO_ROUTE ? ERRAND_NONE : errand, &kept->map, cost};
}

static bool leads_to_harm(const struct recipe *recipe, struct approach approach) {
    if (approach.errand == ERRAND_NONE)
        return false;
    const struct unit *unit = &recipe->battle->units[recipe->unit];
    struct cell end = unit->cell;
    int foe = route_end(approach.map, &end);
    bool harms = false;
    for (int weapon = 0; weapon < unit->def->weapon_count && !harms; weapon++)
        harms = hurts_from(recipe, end, weapon, foe);
    return harms;
}

// Whether a foe that the unit cannot kill is near enough to draw one of its moves the wrong way.
// One that is free to come and fight will not stay to do so again.
static bool has_decoy(const struct recipe *recipe, struct approach approach) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    int radius = approach.cost + approach.map->move + unit_longest_range(unit);
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        if (unit_opposes(unit, other) && !(unit_roams(other) && unit_may_attack(other)) &&
            battle_distance(battle, unit->cell, other->cell) + handicap_of(recipe, i) <= radius &&
            !can_kill(recipe, i))
            return true;
    }
    return false;
}

// Whether formulas can make the cell of an attack decide if it hurts. With no way to any foe,
// every distance has been tried already.
static bool cell_matters(const struct formulas *formulas, struct approach approach) {
    return formulas && (formulas->reads_terrain || formulas->reads_cover ||
                        (formulas->reads_distance && approach.errand != ERRAND_NONE));
}

static struct approach follow_to_fight(struct recipe *recipe) {
    struct approach approach = follow(recipe, ERRAND_FIGHT, ANY_FOE);
    if (approach.errand == ERRAND_NONE ||
        (!has_decoy(recipe, approach) && leads_to_harm(recipe, approach)))
        return approach;
    approach = follow(recipe, ERRAND_FIGHT, HURTABLE_FOES);
    if (!cell_matters(recipe->battle->rules->formulas, approach) || leads_to_harm(recipe, approach))
        return approach;
    return follow(recipe, ERRAND_FIGHT, HURTING_CELLS);
}

struct approach find_approach(struct ai_memory *memory, const struct battle *battle, int unit,
                              const int *handicaps) {
    const struct unit *own = &battle->units[unit];
    struct recipe recipe = {memory, battle, unit, .handicaps = handicaps};
    struct approach approach = {ERRAND_NONE, NULL, 0};
    if (!unit_roams(own))
        return approach;
    if (own->runner_for)
        approach = follow(&recipe, ERRAND_OBJECTIVE, HURTABLE_FOES);
    if (approach.errand == ERRAND_NONE && unit_may_attack(own))
        approach = follow_to_fight(&recipe);
    if (approach.errand == ERRAND_NONE && own->def->item_count > 0)
        approach = follow(&recipe, ERRAND_HEAL, ANY_FOE);
    return approach;
}

struct approach approach_foe(struct ai_memory *memory, const struct battle *battle, int unit,
                             int foe) {
    struct recipe recipe = {memory, battle, unit, .only_foe = &battle->units[foe]};
    return follow_to_fight(&recipe);
}

struct approach approach_cells(struct ai_memory *memory, const struct battle *battle, int unit,
                               enum errand errand, struct cell_list cells) {
    return follow(&(struct recipe){memory, battle, unit, .cells = cells}, errand, ANY_FOE);
}

struct approach approach_healing(struct ai_memory *memory, const struct battle *battle, int unit) {
    enum { FURTHEST = 24 }; // in columns and in rows
    bool any = false;
    for (int i = 0; i < battle->rules->terrain_count; i++)
        any |= battle->rules->terrain[i].heal > 0;
    struct cell start = battle->units[unit].cell;
    struct box box = any ? grid_widen(&battle->map, (struct box){start.x, start.y, 1, 1}, FURTHEST)
                         : (struct box){0};
    struct cell_list wells = {NEW_ARRAY(memory->work, struct cell, box_area(box)), 0};
    for (int y = box.top; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++) {
            struct cell cell = {x, y};
            int holder = battle_occupant(battle, cell);
            if (battle->rules->terrain[grid_at(&battle->map, cell)].heal > 0 &&
                (holder == NOBODY || holder == unit))
                wells.cells[wells.count++] = cell;
        }
    }
    work_spend(memory->work, box_area(box));
    return wells.count > 0 ? approach_cells(memory, battle, unit, ERRAND_RETREAT, wells)
                           : (struct approach){0};
}

struct approach approach_for(const struct mission *mission, int unit) {
    struct cell_list cells = side_goal_cells(mission, unit);
    struct approach approach = {0};
    if (cells.count > 0 && !(mission->rounds_left > 0 && mission->battle->units[unit].runner_for))
        approach = approach_cells(mission->memory, mission->battle, unit, ERRAND_OBJECTIVE, cells);
    return approach.errand != ERRAND_NONE
               ? approach
               : find_approach(mission->memory, mission->battle, unit, mission->handicaps);
}

// With no way there, it gets as near as it can.
struct cell step_to_goal(struct ai_memory *memory, const struct battle *battle, int unit,
                         const struct reach *reach) {
    struct cell goal = battle->units[unit].goal;
    struct approach approach =
        approach_cells(memory, battle, unit, ERRAND_OBJECTIVE, (struct cell_list){&goal, 1});
    struct cell_list stops = reach_stops(memory->work, reach);
    struct cell best = reach->start;
    int least =
        approach.errand != ERRAND_NONE ? approach.cost : battle_distance(battle, best, goal);
    for (const struct cell *cell = stops.cells; cell < stops.cells + stops.count; cell++) {
        int cost = approach.errand != ERRAND_NONE ? route_cost(approach.map, *cell, least)
                                                  : battle_distance(battle, *cell, goal);
        if (cost != NO_ROUTE && cost < least) {
            least = cost;
            best = *cell;
        }
    }
    return best;
}

float approach_progress(struct approach approach, struct cell cell) {
    if (approach.errand == ERRAND_NONE)
        return 0;
    int turn = route_turn(approach.map);
    int cost = route_cost(approach.map, cell, approach.cost + turn);
    return cost == NO_ROUTE ? -1 : (float)min_int(approach.cost - cost, turn) / (float)turn;
}
