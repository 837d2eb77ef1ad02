// Each line is swept once in each direction, carrying what a ray fired backwards would hit. A step
// adds the cell just passed and drops the one that has fallen out of the radius.
#include "core/bomb/tally.h"

#include <stddef.h>

static inline uint16_t worth(uint16_t kind) {
    return (uint16_t)((kind == BOMB_ENEMY) * TALLY_KILL + (kind == BOMB_BLOCK));
}

// `seen` is the tally of the ray; `clear` is how far behind lies the last cell that stops it.
static inline void advance(uint16_t *seen, uint16_t *clear, uint16_t passed, uint16_t fallen_out,
                           uint16_t radius) {
    uint16_t goes_on = bomb_stops_blast(passed) ? 0 : UINT16_MAX;
    uint16_t lost = *clear >= radius ? worth(fallen_out) : 0;
    *seen = (uint16_t)(((*seen - lost) & goes_on) + worth(passed));
    *clear = (uint16_t)((*clear & goes_on) + 1);
}

static void sweep_row(const uint16_t *row, uint16_t *tallies, int width, int radius) {
    uint16_t seen[2] = {0};
    uint16_t clear[2] = {0};
    for (int x = 0, mirrored = width - 1; x < width; x++, mirrored--) {
        tallies[x] += seen[0];
        tallies[mirrored] += seen[1];
        int behind = min_int(x, radius);
        advance(&seen[0], &clear[0], row[x], row[x - behind], (uint16_t)radius);
        advance(&seen[1], &clear[1], row[mirrored], row[mirrored + behind], (uint16_t)radius);
    }
}

// All columns advance together, a row at a time, which keeps to the cache and vectorises.
static void sweep_columns(struct work *work, const struct bomb_board *board, uint16_t *tallies,
                          bool downwards) {
    const struct grid *grid = &board->grid;
    int width = grid->width;
    uint16_t radius = (uint16_t)board->radius;
    ptrdiff_t stride = downwards ? width : -width;
    uint16_t *restrict seen = NEW_ZEROED(work, uint16_t, width);
    uint16_t *restrict clear = NEW_ZEROED(work, uint16_t, width);
    for (int step = 0; step < grid->height; step++) {
        ptrdiff_t first = (ptrdiff_t)(downwards ? step : grid->height - 1 - step) * width;
        const uint16_t *row = grid->values + first;
        const uint16_t *fallen_out = row - min_int(step, radius) * stride;
        for (int x = 0; x < width; x++) {
            tallies[first + x] += seen[x];
            advance(&seen[x], &clear[x], row[x], fallen_out[x], radius);
        }
        work_spend(work, width);
    }
}

uint16_t *bomb_tallies(struct work *work, const struct bomb_board *board) {
    const struct grid *grid = &board->grid;
    uint16_t *tallies = NEW_ZEROED(work, uint16_t, grid_area(grid));
    if (board->radius == 0)
        return tallies;
    for (int first = 0; first < grid_area(grid); first += grid->width) {
        sweep_row(grid->values + first, tallies + first, grid->width, board->radius);
        work_spend(work, grid->width);
    }
    sweep_columns(work, board, tallies, true);
    sweep_columns(work, board, tallies, false);
    return tallies;
}
