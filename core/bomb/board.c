#include "core/bomb/board.h"

#include "core/base/walk.h"

const int *bomb_steps(struct work *work, const struct bomb_board *board) {
    return board->has_start ? walk_steps(work, &board->grid, BOMB_FLOOR, board->start) : NULL;
}

// How many cells a ray covers, counting the one that stops it.
static int ray_length(const struct bomb_board *board, struct cell cell, int direction) {
    int length = 0;
    while (length < board->radius && !bomb_stops_blast(grid_at(&board->grid, cell))) {
        cell = cell_step(cell, direction);
        if (!grid_contains(&board->grid, cell))
            break;
        length++;
    }
    return length;
}

struct cell_list bomb_hits(struct work *work, const struct bomb_board *board, struct cell bomb,
                           enum bomb_cell kind) {
    int up = ray_length(board, bomb, 0);
    int left = ray_length(board, bomb, 1);
    int right = ray_length(board, bomb, 2);
    int down = ray_length(board, bomb, 3);
    struct cell_list hits = {NEW_ARRAY(work, struct cell, up + left + right + down + 1), 0};
    for (int y = bomb.y - up; y <= bomb.y + down; y++) {
        int first = y == bomb.y ? bomb.x - left : bomb.x;
        int last = y == bomb.y ? bomb.x + right : bomb.x;
        for (struct cell cell = {first, y}; cell.x <= last; cell.x++)
            if (grid_at(&board->grid, cell) == (int)kind)
                hits.cells[hits.count++] = cell;
    }
    return hits;
}
