#include "core/swap/goals.h"

#include <limits.h>
#include <string.h>

enum { QUARTER_TURNS = 4 };

static struct grid turned(struct work *work, const struct grid *shape) {
    struct grid result = {shape->height, shape->width, NEW_ARRAY(work, uint16_t, grid_area(shape))};
    for (int index = 0; index < grid_area(shape); index++) {
        struct cell cell = grid_cell(shape, index);
        result.values[grid_index(&result, (struct cell){shape->height - 1 - cell.y, cell.x})] =
            shape->values[index];
    }
    return result;
}

static bool same_shape(const struct grid *a, const struct grid *b) {
    return a->width == b->width &&
           memcmp(a->values, b->values, (size_t)grid_area(a) * sizeof *a->values) == 0;
}

static bool covers_wall(const struct grid *board, struct goal goal, int size) {
    for (int i = 0; i < size; i++)
        if (board->values[goal_cell(goal, i)] == SWAP_WALL)
            return true;
    return false;
}

static int hub_of(const struct grid *board, const int *offsets, int size) {
    int hub = 0;
    int least = INT_MAX;
    for (int i = 0; i < size; i++) {
        int total = 0;
        for (int k = 0; k < size; k++)
            total += cell_distance(grid_cell(board, offsets[i]), grid_cell(board, offsets[k]));
        hub = total < least ? offsets[i] : hub;
        least = min_int(least, total);
    }
    return hub;
}

static bool same_cells(struct goal a, struct goal b, int size) {
    for (int i = 0; i < size; i++)
        if (goal_cell(a, i) != goal_cell(b, i))
            return false;
    return true;
}

// A shape with holes along its edge can fill the same cells in two of its turns. Each turn lists
// its goals by their first cell, so `next` need only move forward through those of an earlier turn.
static bool is_listed(const struct goals *goals, struct goal goal, int *next, int end) {
    while (*next < end && goal_cell(goals->items[*next], 0) < goal_cell(goal, 0))
        ++*next;
    return *next < end && same_cells(goals->items[*next], goal, goals->size);
}

// Drops the last turn's goals that repeat an earlier turn's. `starts` has each turn's first index.
static void drop_repeats(struct goals *goals, const int *starts, int last_turn) {
    for (int turn = 0; turn < last_turn; turn++) {
        int kept = starts[last_turn];
        for (int i = kept, next = starts[turn]; i < goals->count; i++)
            if (!is_listed(goals, goals->items[i], &next, starts[turn + 1]))
                goals->items[kept++] = goals->items[i];
        goals->count = kept;
    }
}

static void add_placements(struct work *work, const struct grid *board, const struct grid *shape,
                           struct goals *goals) {
    int *offsets = NEW_ARRAY(work, int, MOST_SHAPE_CELLS);
    goals->size = 0;
    for (int index = 0; index < grid_area(shape); index++)
        if (shape->values[index])
            offsets[goals->size++] = grid_index(board, grid_cell(shape, index));
    int hub = hub_of(board, offsets, goals->size);
    for (int y = 0; y + shape->height <= board->height; y++) {
        for (int x = 0; x + shape->width <= board->width; x++) {
            struct goal goal = {offsets, grid_index(board, (struct cell){x, y}), hub};
            if (!covers_wall(board, goal, goals->size))
                goals->items[goals->count++] = goal;
        }
    }
}

struct goals swap_goals(struct work *work, const struct swap_question *question) {
    int turns = question->rotations ? QUARTER_TURNS : 1;
    struct goals goals = {NEW_ARRAY(work, struct goal, turns * grid_area(&question->board)), 0, 0};
    struct grid shape = question->shape;
    add_placements(work, &question->board, &shape, &goals);
    int starts[QUARTER_TURNS] = {0};
    for (int turn = 1; turn < turns; turn++) {
        shape = turned(work, &shape);
        if (same_shape(&shape, &question->shape))
            break;
        starts[turn] = goals.count;
        add_placements(work, &question->board, &shape, &goals);
        drop_repeats(&goals, starts, turn);
    }
    return goals;
}
