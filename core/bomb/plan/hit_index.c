#include "core/bomb/plan/hit_index.h"

#include "core/bomb/tally.h"

// Sweeps in reading order and then back, carrying the last cell that stops a blast on each line.
static const struct cross *find_crosses(struct work *work, const struct bomb_board *board) {
    int width = board->grid.width;
    int height = board->grid.height;
    int radius = board->radius;
    struct cross *crosses = NEW_ARRAY(work, struct cross, width * height);
    int *column_stop = NEW_ZEROED(work, int, width);
    for (int y = 0, index = 0; y < height; y++) {
        for (int x = 0, row_stop = 0; x < width; x++, index++) {
            crosses[index].first[ROW] = (uint16_t)max_int(row_stop, x - radius);
            crosses[index].first[COLUMN] = (uint16_t)max_int(column_stop[x], y - radius);
            int stops = bomb_stops_blast(board->grid.values[index]);
            row_stop = max_int(row_stop, x * stops);
            column_stop[x] = max_int(column_stop[x], y * stops);
        }
        work_spend(work, width);
    }
    for (int x = 0; x < width; x++)
        column_stop[x] = height - 1;
    for (int y = height - 1, index = width * height - 1; y >= 0; y--) {
        for (int x = width - 1, row_stop = x; x >= 0; x--, index--) {
            crosses[index].last[ROW] = (uint16_t)min_int(row_stop, x + radius);
            crosses[index].last[COLUMN] = (uint16_t)min_int(column_stop[x], y + radius);
            int passes = !bomb_stops_blast(board->grid.values[index]);
            row_stop = min_int(row_stop, x + width * passes);
            column_stop[x] = min_int(column_stop[x], y + height * passes);
        }
        work_spend(work, width);
    }
    return crosses;
}

// Lists cells without branching on their kind, which a processor cannot predict.
static void find_cells(struct work *work, const struct plan_question *question,
                       struct hit_index *hit_index) {
    const struct grid *grid = hit_index->grid;
    struct packed_cells candidates = {NEW_ARRAY(work, struct packed_cell, grid_area(grid)), 0};
    struct packed_cells targets = {NEW_ARRAY(work, struct packed_cell, grid_area(grid)), 0};
    int16_t *hits = NEW_ARRAY(work, int16_t, grid_area(grid));
    struct arena_mark mark = work_mark(work);
    const int *steps = bomb_steps(work, &question->board);
    const uint16_t *tallies = bomb_tallies(work, &question->board);
    int kind = (int)question->target;
    for (int y = 0, index = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, index++) {
            int tally = tallies[index];
            int count = kind == BOMB_ENEMY ? tally_kills(tally) : tally_blocks(tally);
            struct packed_cell cell = {(uint16_t)x, (uint16_t)y};
            candidates.cells[candidates.count] = targets.cells[targets.count] = cell;
            hits[candidates.count] = (int16_t)count;
            candidates.count += bomb_is_candidate(&question->board, steps, index) & (count > 0);
            targets.count += grid->values[index] == kind;
        }
        work_spend(work, grid->width);
    }
    work_release(work, mark);
    hit_index->candidates = candidates;
    hit_index->targets = targets;
    hit_index->hits = hits;
}

static void keep_reachable_targets(struct work *work, struct hit_index *hit_index) {
    struct packed_cells all = hit_index->targets;
    hit_index->targets.count = 0;
    hit_index->unreachable.cells = NEW_ARRAY(work, struct packed_cell, all.count);
    for (int i = 0; i < all.count; i++) {
        struct packed_cells *list = hits_any(hit_index, &hit_index->candidate_set, all.cells[i])
                                        ? &hit_index->targets
                                        : &hit_index->unreachable;
        list->cells[list->count++] = all.cells[i];
        work_spend(work, CROSS_STEPS);
    }
}

struct hit_index hit_index_create(struct work *work, const struct plan_question *question) {
    struct hit_index hit_index = {.grid = &question->board.grid};
    find_cells(work, question, &hit_index);
    hit_index.most_hits = highest_of(hit_index.hits, hit_index.candidates.count);
    hit_index.crosses = find_crosses(work, &question->board);
    hit_index.candidate_set = bitset_of(work, hit_index.grid, hit_index.candidates);
    keep_reachable_targets(work, &hit_index);
    hit_index.target_set = bitset_of(work, hit_index.grid, hit_index.targets);
    return hit_index;
}
