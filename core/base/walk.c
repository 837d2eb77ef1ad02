#include "core/base/walk.h"

int *walk_steps(struct work *work, const struct grid *grid, int open, struct cell start) {
    int *steps = NEW_UNSET(work, int, grid_area(grid));
    struct arena_mark mark = work_mark(work);
    struct cell *queue = NEW_ARRAY(work, struct cell, grid_area(grid));
    int queued = 0;
    queue[queued++] = start;
    steps[grid_index(grid, start)] = 0;
    for (int head = 0; head < queued; head++) {
        int further = steps[grid_index(grid, queue[head])] + 1;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct cell next = cell_step(queue[head], direction);
            int index = grid_index(grid, next);
            if (grid_contains(grid, next) && grid->values[index] == open &&
                steps[index] == UNREACHED) {
                steps[index] = further;
                queue[queued++] = next;
            }
        }
        work_spend(work, DIRECTIONS);
    }
    work_release(work, mark);
    return steps;
}

struct cell_list walk_path(struct work *work, const struct grid *grid, const int *steps,
                           struct cell end) {
    int length = steps[grid_index(grid, end)];
    struct cell *cells = NEW_ARRAY(work, struct cell, length + 1);
    cells[length] = end;
    for (int step = length - 1; step >= 0; step--) {
        int direction = 0;
        do {
            cells[step] = cell_step(cells[step + 1], direction++);
        } while (!grid_contains(grid, cells[step]) || steps[grid_index(grid, cells[step])] != step);
    }
    return (struct cell_list){cells, length + 1};
}
