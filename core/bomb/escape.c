// A blast is a cross, so a shortest escape runs straight along one arm and then either steps aside
// or runs past the arm's end. No search is needed, and one sweep a direction settles every cell.
#include "core/bomb/escape.h"

enum { NO_TURNING = 1 << 24 };

// What lies straight ahead of a cell.
struct outlook {
    int floor;   // floor cells in a row
    int turning; // steps to the first such cell with floor beside it
};

static bool is_floor(const struct grid *grid, struct cell cell) {
    return grid_contains(grid, cell) && grid_at(grid, cell) == BOMB_FLOOR;
}

// A direction in which to step off the line of travel, or -1.
static int way_aside(const struct grid *grid, struct cell cell, int direction) {
    int side = direction == 0 || direction == 3 ? 1 : 0;
    if (is_floor(grid, cell_step(cell, side)))
        return side;
    side = opposite_direction(side);
    return is_floor(grid, cell_step(cell, side)) ? side : -1;
}

static void sweep(struct work *work, const struct bomb_board *board, int fuse, int direction,
                  bool *escapable) {
    const struct grid *grid = &board->grid;
    bool vertical = direction == 0 || direction == 3;
    bool backwards = direction >= 2; // the cells ahead must be seen first
    struct outlook *lines = NEW_ARRAY(work, struct outlook, vertical ? grid->width : grid->height);
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0; column < grid->width; column++) {
            struct cell cell = {backwards ? grid->width - 1 - column : column,
                                backwards ? grid->height - 1 - row : row};
            struct outlook *ahead = &lines[vertical ? column : row];
            bool open = grid_at(grid, cell) == BOMB_FLOOR;
            if (!open || (vertical ? row : column) == 0)
                *ahead = (struct outlook){0, NO_TURNING};
            if (!open)
                continue;
            if (ahead->turning < fuse || (ahead->floor > board->radius && board->radius < fuse))
                escapable[grid_index(grid, cell)] = true;
            ahead->floor++;
            ahead->turning = way_aside(grid, cell, direction) >= 0 ? 1 : ahead->turning + 1;
        }
        work_spend(work, grid->width);
    }
}

const bool *bomb_escapable(struct work *work, const struct bomb_board *board, int fuse) {
    bool *escapable = NEW_ZEROED(work, bool, grid_area(&board->grid));
    for (int direction = 0; direction < DIRECTIONS; direction++)
        sweep(work, board, min_int(fuse, NO_TURNING), direction, escapable);
    return escapable;
}

static struct cell_list escape_along(struct work *work, const struct bomb_board *board,
                                     struct cell cell, int direction) {
    struct cell_list path = {NEW_ARRAY(work, struct cell, board->radius + 2), 0};
    path.cells[path.count++] = cell;
    for (int steps = 1; is_floor(&board->grid, cell_step(cell, direction)); steps++) {
        cell = cell_step(cell, direction);
        path.cells[path.count++] = cell;
        if (steps > board->radius)
            return path;
        int side = way_aside(&board->grid, cell, direction);
        if (side >= 0) {
            path.cells[path.count++] = cell_step(cell, side);
            return path;
        }
    }
    return (struct cell_list){0};
}

struct cell_list bomb_escape(struct work *work, const struct bomb_board *board, struct cell bomb) {
    struct cell_list best = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct cell_list path = escape_along(work, board, bomb, direction);
        if (path.count > 0 && (best.count == 0 || path.count < best.count))
            best = path;
    }
    return best;
}
