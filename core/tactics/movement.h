// The rules of a single step: what it costs, who blocks it, and where a move must end.
#pragma once

#include "core/tactics/battle.h"

enum company {
    AMONG_ALL,       // the board as it stands
    WITHOUT_FRIENDS, // the rest of the unit's side has stepped aside
    ALONE,           // on the empty map
};

struct mover {
    const struct battle *battle;
    enum grid_kind grid;
    int type, side;
    bool passes_friends, passes_foes, minds_zones, minds_corners;
};

static inline struct mover mover_of(const struct battle *battle, const struct unit *unit,
                                    enum company company) {
    const struct rules *rules = battle->rules;
    return (struct mover){
        .battle = battle,
        .grid = rules->grid,
        .type = unit->def->type,
        .side = unit->side,
        .passes_friends = company != AMONG_ALL || rules->pass_through == PASS_FRIENDS,
        .passes_foes = company == ALONE,
        .minds_zones = rules->zone_of_control && !unit->def->ignores_zones && company != ALONE,
        .minds_corners = rules->grid == GRID_DIAGONAL && !rules->cut_corners};
}

static inline int entry_cost(const struct mover *mover, struct cell cell) {
    const struct battle *battle = mover->battle;
    return rules_ground(battle->rules, grid_at(&battle->map, cell), mover->type)->cost;
}

// Whether a step between neighbours is barred by the terrain beside it. It is the same both ways.
static inline bool corner_bars(const struct mover *mover, struct cell a, struct cell b) {
    return mover->minds_corners && a.x != b.x && a.y != b.y &&
           (entry_cost(mover, (struct cell){a.x, b.y}) == CANNOT_ENTER ||
            entry_cost(mover, (struct cell){b.x, a.y}) == CANNOT_ENTER);
}

static inline bool blocks_mover(const struct mover *mover, const struct unit *other) {
    return !(other->side == mover->side ? mover->passes_friends : mover->passes_foes);
}

// Whether entering a cell next to this unit ends the move.
static inline bool halts_mover(const struct mover *mover, const struct unit *other) {
    return mover->minds_zones && other->def->exerts_zone && other->side != mover->side;
}

static inline bool in_zone(const struct mover *mover, struct cell cell) {
    const struct battle *battle = mover->battle;
    for (int direction = 0; mover->minds_zones && direction < direction_count(mover->grid);
         direction++) {
        struct cell next = neighbour(mover->grid, cell, direction);
        int other = grid_contains(&battle->map, next) ? battle_occupant(battle, next) : NOBODY;
        if (other != NOBODY && halts_mover(mover, &battle->units[other]))
            return true;
    }
    return false;
}

// Whether a move can go into a cell and on out of it, as far as other units are concerned.
static inline bool can_pass(const struct mover *mover, struct cell cell) {
    int other = battle_occupant(mover->battle, cell);
    return (other == NOBODY || !blocks_mover(mover, &mover->battle->units[other])) &&
           !in_zone(mover, cell);
}
