// Each line is swept once in each direction, carrying what a ray fired backwards would hit. A step
// adds the cell just passed and drops the one that has fallen out of the radius.
#include "core/bomb/tally.h"

#include <stddef.h>

// Rows are turned into columns so many at a time, which fit in the cache.
enum { STRIP = 32 };

static inline uint16_t worth(uint16_t kind) {
    return (uint16_t)((kind == BOMB_ENEMY) * TALLY_KILL + (kind == BOMB_BLOCK));
}

// All columns advance together and without a branch, so the compiler vectorises them.
static void sweep(struct work *work, const struct grid *grid, uint16_t radius, uint16_t *tallies,
                  bool downwards) {
    int width = grid->width;
    ptrdiff_t stride = downwards ? width : -width;
    uint16_t *restrict seen = NEW_ZEROED(work, uint16_t, width);  // the tally of each ray
    uint16_t *restrict clear = NEW_ZEROED(work, uint16_t, width); // how far back it is stopped
    for (int step = 0; step < grid->height; step++) {
        ptrdiff_t first = (ptrdiff_t)(downwards ? step : grid->height - 1 - step) * width;
        const uint16_t *row = grid->values + first;
        const uint16_t *fallen_out = row - min_int(step, radius) * stride;
        for (int x = 0; x < width; x++) {
            uint16_t goes_on = bomb_stops_blast(row[x]) ? 0 : UINT16_MAX;
            uint16_t lost = worth(fallen_out[x]) & (clear[x] >= radius ? UINT16_MAX : 0);
            tallies[first + x] += seen[x];
            seen[x] = (uint16_t)(((seen[x] - lost) & goes_on) + worth(row[x]));
            clear[x] = (uint16_t)((clear[x] & goes_on) + 1);
        }
    }
    work_spend(work, grid_area(grid));
}

static void add_columns(struct work *work, const struct grid *grid, int radius, uint16_t *tallies) {
    sweep(work, grid, (uint16_t)radius, tallies, true);
    sweep(work, grid, (uint16_t)radius, tallies, false);
}

static void set_rows(struct work *work, const struct grid *rows, int radius, uint16_t *tallies) {
    struct arena_mark mark = work_mark(work);
    struct grid turned = {rows->height, rows->width, NEW_ARRAY(work, uint16_t, grid_area(rows))};
    uint16_t *turned_tallies = NEW_ZEROED(work, uint16_t, grid_area(rows));
    for (int y = 0; y < rows->height; y++)
        for (int x = 0; x < rows->width; x++)
            turned.values[x * turned.width + y] = rows->values[y * rows->width + x];
    add_columns(work, &turned, radius, turned_tallies);
    for (int y = 0; y < rows->height; y++)
        for (int x = 0; x < rows->width; x++)
            tallies[y * rows->width + x] = turned_tallies[x * turned.width + y];
    work_release(work, mark);
}

uint16_t *bomb_tallies(struct work *work, const struct bomb_board *board) {
    const struct grid *grid = &board->grid;
    uint16_t *tallies = NEW_ZEROED(work, uint16_t, grid_area(grid));
    if (board->radius == 0)
        return tallies;
    for (int y = 0; y < grid->height; y += STRIP) {
        int first = y * grid->width;
        struct grid rows = {grid->width, min_int(STRIP, grid->height - y), &grid->values[first]};
        set_rows(work, &rows, board->radius, &tallies[first]);
    }
    add_columns(work, grid, board->radius, tallies);
    return tallies;
}
