#include "core/swap/board.h"

struct swap_board swap_board_create(struct work *work, const struct grid *grid) {
    int area = grid_area(grid);
    struct swap_board board = {.work = work, .grid = grid, .area = area};
    board.sites = NEW_ARRAY(work, struct swap_site, area);
    board.levels = NEW_ARRAY(work, int, area);
    board.wave = NEW_ARRAY(work, int, area);
    bool has_walls = false;
    for (int index = 0; index < area; index++) {
        struct swap_site *site = &board.sites[index];
        *site = (struct swap_site){.cell = grid_cell(grid, index)};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct cell next = cell_step(site->cell, direction);
            if (grid_contains(grid, next) && grid_at(grid, next) != SWAP_WALL)
                site->neighbours[site->neighbour_count++] = (int16_t)grid_index(grid, next);
        }
        board.levels[index] = OUT_OF_REACH;
        has_walls |= grid->values[index] == SWAP_WALL;
    }
    if (has_walls) {
        board.distances = NEW_ARRAY(work, int16_t, (area * area));
        board.row_known = NEW_ZEROED(work, bool, area);
    }
    return board;
}

static void fill_row(struct swap_board *board, int from) {
    spread_wave(board, &(struct wave_source){from, 0}, 1, board->area);
    for (int to = 0; to < board->area; to++)
        board->distances[from * board->area + to] =
            (int16_t)(board->levels[to] == OUT_OF_REACH ? -1 : board->levels[to]);
    board->row_known[from] = true;
}

void swap_distances(struct swap_board *board, int from, const int *to, int count, int *distances) {
    if (!board->distances) {
        struct cell origin = board->sites[from].cell;
        for (int i = 0; i < count; i++)
            distances[i] = cell_distance(origin, board->sites[to[i]].cell);
        return;
    }
    if (!board->row_known[from])
        fill_row(board, from);
    for (int i = 0; i < count; i++) {
        int distance = board->distances[from * board->area + to[i]];
        distances[i] = distance < 0 ? OUT_OF_REACH : distance;
    }
}

// An insertion sort is enough: all the sources share the lowest level, but for one shape's worth.
static void sort_sources(struct wave_source *sources, int count) {
    for (int i = 1; i < count; i++) {
        struct wave_source source = sources[i];
        int place = i;
        for (; place > 0 && sources[place - 1].level > source.level; place--)
            sources[place] = sources[place - 1];
        sources[place] = source;
    }
}

static void visit(struct swap_board *board, int cell, int level) {
    if (board->levels[cell] == OUT_OF_REACH) {
        board->levels[cell] = level;
        board->wave[board->wave_size++] = cell;
    }
}

void spread_wave(struct swap_board *board, struct wave_source *sources, int count, int last_level) {
    while (board->wave_size > 0)
        board->levels[board->wave[--board->wave_size]] = OUT_OF_REACH;
    sort_sources(sources, count);
    for (int head = 0, joined = 0; head < board->wave_size || joined < count;) {
        int level =
            head < board->wave_size ? board->levels[board->wave[head]] : sources[joined].level;
        if (level > last_level)
            break;
        for (; joined < count && sources[joined].level <= level; joined++)
            visit(board, sources[joined].cell, level);
        if (level == last_level)
            break;
        for (int end = board->wave_size; head < end; head++) {
            const struct swap_site *site = &board->sites[board->wave[head]];
            for (int i = 0; i < site->neighbour_count; i++)
                visit(board, site->neighbours[i], level + 1);
        }
    }
    work_spend(board->work, count + 2L * board->wave_size);
}
