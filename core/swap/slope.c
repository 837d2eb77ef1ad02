#include "core/swap/slope.h"

// The wave's levels are the heights, negated.
static bool is_step_up(const struct swap_board *board, int from, int to) {
    return board->levels[from] != OUT_OF_REACH && board->levels[to] == board->levels[from] - 1;
}

// Numbers the cells that hold a token or can be climbed to by one.
static void gather_cells(struct slope *slope, const struct swap_board *board, const bool *held,
                         int *places) {
    for (int i = board->wave_size - 1; i >= 0; i--) {
        int cell = board->wave[i];
        const struct swap_site *site = &board->sites[cell];
        bool used = held[cell];
        for (int k = 0; k < site->neighbour_count; k++) {
            int below = site->neighbours[k];
            if (is_step_up(board, below, cell) && places[below] >= 0) {
                struct slope_cell *lower = &slope->cells[places[below]];
                lower->ups[lower->up_count++] = (int16_t)slope->count;
                used = true;
            }
        }
        places[cell] = used ? slope->count : -1;
        if (used) {
            slope->cells[slope->count++] = (struct slope_cell){.cell = cell};
            slope->ground += board->levels[cell] == 0;
        }
    }
}

struct slope slope_create(struct matcher *matcher, struct goal goal, const bool *held,
                          int *places) {
    struct swap_board *board = matcher->board;
    struct matching matching;
    match_goal(matcher, goal, &matching);
    struct wave_source peaks[MOST_SHAPE_CELLS];
    for (int i = 0; i < matcher->size; i++)
        peaks[i] = (struct wave_source){goal_cell(goal, i), -matching.value[i]};
    spread_wave(board, peaks, matcher->size, 0);

    struct slope slope = {.cells = NEW_ARRAY(board->work, struct slope_cell, board->wave_size),
                          .goal_size = matcher->size};
    gather_cells(&slope, board, held, places);
    slope.words = (slope.count + 63) / 64;
    slope.start = NEW_ZEROED(board->work, uint64_t, slope.words);
    for (int i = 0; i < matcher->size; i++)
        slope.cells[places[goal_cell(goal, i)]].leads = UINT64_C(1) << i;
    for (int i = slope.count - 1; i >= 0; i--) {
        struct slope_cell *cell = &slope.cells[i];
        for (int k = 0; k < cell->up_count; k++)
            cell->leads |= slope.cells[cell->ups[k]].leads;
        if (held[cell->cell])
            position_flip(slope.start, i);
    }
    return slope;
}

struct assignment {
    uint64_t unfilled, tried;
    uint64_t holder_leads[MOST_SHAPE_CELLS]; // of the token on each filled goal cell
};

// Finds a token a goal cell, moving others along if need be.
static bool assign(struct assignment *assignment, uint64_t leads) {
    int chosen = -1;
    if (leads & assignment->unfilled) {
        chosen = __builtin_ctzll(leads & assignment->unfilled);
        assignment->unfilled ^= UINT64_C(1) << chosen;
    }
    uint64_t options = leads & ~assignment->tried;
    assignment->tried |= options;
    for (; chosen < 0 && options; options &= options - 1)
        if (assign(assignment, assignment->holder_leads[__builtin_ctzll(options)]))
            chosen = __builtin_ctzll(options);
    if (chosen >= 0)
        assignment->holder_leads[chosen] = leads;
    return chosen >= 0;
}

// The highest tokens go first: they must be placed, and a token once placed stays placed.
bool slope_can_finish(const struct slope *slope, const uint64_t *position) {
    struct assignment assignment;
    assignment.unfilled = UINT64_MAX >> (64 - slope->goal_size);
    for (int word = slope->words - 1; word >= 0; word--) {
        for (uint64_t bits = position[word]; bits;) {
            int bit = 63 - __builtin_clzll(bits);
            bits ^= UINT64_C(1) << bit;
            int cell = word * 64 + bit;
            if (cell < slope->ground && !assignment.unfilled)
                return true;
            assignment.tried = 0;
            if (!assign(&assignment, slope->cells[cell].leads) && cell >= slope->ground)
                return false;
        }
    }
    return !assignment.unfilled;
}
