#include "core/tactics/ai/approach.h"

#include <limits.h>

#include "core/base/random.h"

// What a route map is made from. It is gone through twice: for its key, and then, if no kept map
// has that key, to fill one in.
struct recipe {
    struct ai_memory *memory;
    const struct battle *battle;
    int unit;
    const int *handicaps;
    enum errand errand;
    bool any_foe; // every foe is taken for one that can be hurt, so that more units share the map
    uint64_t key;
    bool has_goals;
    struct route_map *map; // NULL the first time through
};

static void mix(struct recipe *recipe, struct cell cell, uint64_t what) {
    recipe->key = (recipe->key ^ recipe->key >> 29) * 0x9e3779b97f4a7c15U +
                  (what << 20 | (uint64_t)cell.y << 10 | (uint64_t)cell.x);
}

static bool weapon_serves(const struct recipe *recipe, int weapon, int foe) {
    const struct unit *unit = &recipe->battle->units[recipe->unit];
    return recipe->any_foe ? unit->uses[weapon] != 0
                           : can_hurt_with(&recipe->memory->summaries, recipe->battle, recipe->unit,
                                           weapon, foe);
}

static bool can_hurt(const struct recipe *recipe, int foe) {
    bool can = false;
    for (int i = 0; i < recipe->battle->units[recipe->unit].weapon_count && !can; i++)
        can = weapon_serves(recipe, i, foe);
    return can;
}

// Units that roam are expected to move on, but for a foe that cannot be made to.
static void add_obstacles(struct recipe *recipe) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        bool is_foe = other->side != unit->side;
        if (!unit_is_on_board(other) || (unit_roams(other) && (!is_foe || recipe->any_foe)))
            continue;
        bool mortal = is_foe && !recipe->any_foe && can_hurt(recipe, i);
        if (mortal && unit_roams(other))
            continue;
        mortal &= recipe->errand == ERRAND_OBJECTIVE;
        if (recipe->map)
            route_map_add_obstacle(recipe->map, other, mortal);
        else
            mix(recipe, other->cell, 8 * (uint64_t)i + 1 + 2 * (uint64_t)mortal);
    }
}

static void add_ring(struct recipe *recipe, int target, int least, int most, bool needs_sight) {
    const struct battle *battle = recipe->battle;
    struct cell centre = battle->units[target].cell;
    int handicap =
        recipe->handicaps && recipe->errand == ERRAND_FIGHT ? recipe->handicaps[target] : 0;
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

static void add_objectives(struct recipe *recipe, uint64_t objectives) {
    recipe->has_goals = true;
    recipe->key = scramble(recipe->key) + objectives;
    for (; objectives && recipe->map; objectives &= objectives - 1) {
        struct cell_list cells =
            recipe->battle->level->objectives[__builtin_ctzll(objectives)].cells;
        for (int i = 0; i < cells.count; i++)
            route_map_add_goal(recipe->map, cells.cells[i], 0, 0);
    }
}

static void add_goals(struct recipe *recipe) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    if (recipe->errand == ERRAND_OBJECTIVE) {
        add_objectives(recipe, unit->runner_for);
        return;
    }
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        if (recipe->errand == ERRAND_FIGHT && unit_opposes(unit, other)) {
            for (int place = 0; place < unit->weapon_count; place++) {
                const struct weapon *weapon = &unit->weapons[unit->weapon_order[place]];
                if (weapon_serves(recipe, unit->weapon_order[place], i))
                    add_ring(recipe, i, weapon->min_range, weapon->max_range, !weapon->arcs);
            }
        } else if (recipe->errand == ERRAND_HEAL && other != unit && is_hurt_friend(unit, other)) {
            for (int k = 0; k < unit->item_count; k++)
                if (unit->item_uses[k] != 0 && unit->items[k].max_range > 0)
                    add_ring(recipe, i, max_int(unit->items[k].min_range, 1),
                             unit->items[k].max_range, false);
        }
    }
}

static struct approach follow(struct recipe *recipe, enum errand errand, bool any_foe) {
    const struct unit *unit = &recipe->battle->units[recipe->unit];
    recipe->errand = errand;
    recipe->any_foe = any_foe;
    recipe->has_goals = false;
    recipe->map = NULL;
    recipe->key = 0;
    mix(recipe, (struct cell){unit->type, unit->move},
        2 * (uint64_t)unit->side + unit->ignores_zones);
    add_goals(recipe);
    work_spend(recipe->memory->work, 4L * recipe->battle->unit_count);
    if (!recipe->has_goals)
        return (struct approach){ERRAND_NONE, NULL, 0};
    add_obstacles(recipe);
    uint64_t key = scramble(recipe->key) | 1;
    struct kept_route_map *kept = recall_route_map(recipe->memory, key);
    if (kept->key != key) {
        recipe->map = &kept->map;
        route_map_reset(recipe->map, recipe->battle, unit);
        add_obstacles(recipe);
        add_goals(recipe);
        route_map_open(recipe->map);
        kept->key = key;
    }
    int cost = route_cost(&kept->map, unit->cell, INT_MAX);
    return (struct approach){cost == NO_ROUTE ? ERRAND_NONE : errand, &kept->map, cost};
}

// Whether the unit could do harm from the end of a route that was found without asking.
static bool leads_to_harm(struct recipe *recipe, struct approach approach) {
    const struct battle *battle = recipe->battle;
    const struct unit *unit = &battle->units[recipe->unit];
    struct cell end = unit->cell;
    int foe = route_end(approach.map, &end);
    int distance = battle_distance(battle, end, battle->units[foe].cell);
    uint64_t pair =
        pair_fingerprint(unit_fingerprint(battle, recipe->unit), unit_fingerprint(battle, foe));
    for (int weapon = 0; weapon < unit->weapon_count; weapon++) {
        if (!unit_can_target(unit, weapon, &battle->units[foe]) ||
            !weapon_reaches(&unit->weapons[weapon], distance) ||
            !(unit->weapons[weapon].arcs || battle_in_sight(battle, end, battle->units[foe].cell)))
            continue;
        struct engagement engagement =
            engagement_of(battle, (struct action){recipe->unit, end, foe, weapon, NO_ITEM});
        if (summarize(&recipe->memory->summaries, &engagement, pair).hurts)
            return true;
    }
    return false;
}

struct approach find_approach(struct ai_memory *memory, const struct battle *battle, int unit,
                              const int *handicaps) {
    const struct unit *own = &battle->units[unit];
    struct recipe recipe = {memory, battle, unit, .handicaps = handicaps};
    struct approach approach = {ERRAND_NONE, NULL, 0};
    if (!unit_roams(own))
        return approach;
    if (own->runner_for)
        approach = follow(&recipe, ERRAND_OBJECTIVE, false);
    if (approach.errand == ERRAND_NONE && unit_may_attack(own)) {
        approach = follow(&recipe, ERRAND_FIGHT, true);
        if (approach.errand != ERRAND_NONE && !leads_to_harm(&recipe, approach))
            approach = follow(&recipe, ERRAND_FIGHT, false);
    }
    if (approach.errand == ERRAND_NONE && own->item_count > 0)
        approach = follow(&recipe, ERRAND_HEAL, true);
    return approach;
}

float approach_progress(struct approach approach, struct cell cell) {
    if (approach.errand == ERRAND_NONE)
        return 0;
    int turn = route_turn(approach.map);
    int cost = route_cost(approach.map, cell, approach.cost + turn);
    return cost == NO_ROUTE ? -1 : (float)min_int(approach.cost - cost, turn) / (float)turn;
}
