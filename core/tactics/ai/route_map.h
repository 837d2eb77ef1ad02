// How long a kind of unit takes from each cell to its nearest goal, in whole turns as it really
// moves. It is a search backward from the goals, carried only as far as it has been asked to go.
#pragma once

#include "core/base/heap.h"
#include "core/tactics/movement.h"

enum { NO_ROUTE = -1 };

// What units that stay where they are make of a cell.
enum obstacle {
    OBSTACLE_SOLID = 1,
    OBSTACLE_NO_STOP = 2, // it can be passed through
    OBSTACLE_ZONE = 4,
    OBSTACLE_FOE = 8, // it opens after a fight
};

// A cost counts (move + 1) for each whole turn, plus the points used in one more.
struct route_map {
    struct work *work;
    struct battle terrain; // only its rules and map are used
    struct mover mover;
    int move;
    int *costs;
    int first_set, last_set; // the indices between which costs need clearing

    int16_t *leads; // for a goal, -1 - its label; else the direction toward one
    uint8_t *obstacles;
    struct heap frontier;
};

struct route_map route_map_create(struct work *work, const struct battle *battle);

// Starts again with no goals. Obstacles must be added first, then goals, then route_map_open.
void route_map_reset(struct route_map *map, const struct battle *battle, const struct unit *unit,
                     int move);
void route_map_add_obstacle(struct route_map *map, const struct unit *other, bool can_be_killed);

// The handicap is in points of movement. The label is from 0.
void route_map_add_goal(struct route_map *map, struct cell cell, int handicap, int label);
void route_map_open(struct route_map *map);

// The cost from a cell; NO_ROUTE if there is no way, or if it would be over `most`.
int route_cost(struct route_map *map, struct cell cell, int most);

static inline int route_turn(const struct route_map *map) {
    return map->move + 1;
}

// Takes a step toward the goal from a cell that has a cost; false if it is a goal.
bool route_step(const struct route_map *map, struct cell *cell);

// Goes all the way, and gives the label of that goal.
int route_end(const struct route_map *map, struct cell *cell);
